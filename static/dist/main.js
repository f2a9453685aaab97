import{Fa as b,q as a}from"./chunk-JTQUEPIA.js";export{a as Link,b as Table};
