import{Ja as b,q as a}from"./chunk-5PCUIY5S.js";export{a as Link,b as Table};
