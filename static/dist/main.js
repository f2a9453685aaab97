import{Ja as b,q as a}from"./chunk-X4BKGXTU.js";export{a as Link,b as Table};
