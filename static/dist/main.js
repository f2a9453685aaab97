import{Ra as b,q as a}from"./chunk-2CIJEWJR.js";export{a as Link,b as Table};
