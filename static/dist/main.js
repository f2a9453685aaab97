import{la as a,ma as b}from"./chunk-PVDHEXE5.js";export{b as Link,a as Table};
