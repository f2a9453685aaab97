import{Ja as b,q as a}from"./chunk-DK7CIT5L.js";export{a as Link,b as Table};
