import{Ja as b,q as a}from"./chunk-P3UGCEK5.js";export{a as Link,b as Table};
