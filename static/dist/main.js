import{Ra as b,q as a}from"./chunk-JTL5TAYO.js";export{a as Link,b as Table};
