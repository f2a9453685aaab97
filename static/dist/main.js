import{Ra as b,q as a}from"./chunk-RABIDBTY.js";export{a as Link,b as Table};
