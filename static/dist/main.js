import{Ra as b,q as a}from"./chunk-HBHOGAS5.js";export{a as Link,b as Table};
