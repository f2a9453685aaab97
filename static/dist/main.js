import{Ja as b,q as a}from"./chunk-HAIK35XS.js";export{a as Link,b as Table};
