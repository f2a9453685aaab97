import{Fa as b,q as a}from"./chunk-JEB5BX5T.js";export{a as Link,b as Table};
