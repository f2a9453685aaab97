import{Ja as b,q as a}from"./chunk-NJSVHLXM.js";export{a as Link,b as Table};
