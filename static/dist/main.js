import{Ja as b,q as a}from"./chunk-HHHDRDPJ.js";export{a as Link,b as Table};
