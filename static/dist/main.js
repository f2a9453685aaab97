import{Ja as b,q as a}from"./chunk-S6FTCNII.js";export{a as Link,b as Table};
