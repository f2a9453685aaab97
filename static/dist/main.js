import{Ja as b,q as a}from"./chunk-IT2NPJFD.js";export{a as Link,b as Table};
