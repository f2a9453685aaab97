import{La as b,q as a}from"./chunk-TWAGATZM.js";export{a as Link,b as Table};
