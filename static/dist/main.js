import{ma as a,na as b}from"./chunk-BMOMZOHI.js";export{b as Link,a as Table};
