import{ma as a,na as b}from"./chunk-DKGESKRC.js";export{b as Link,a as Table};
