import{Ra as b,q as a}from"./chunk-Z7ZPMPSY.js";export{a as Link,b as Table};
