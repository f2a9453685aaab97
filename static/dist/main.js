import{Ja as b,q as a}from"./chunk-MOXG2WX5.js";export{a as Link,b as Table};
