import{Ja as b,q as a}from"./chunk-NNPAKMY2.js";export{a as Link,b as Table};
