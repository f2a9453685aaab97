import{La as b,q as a}from"./chunk-ZLPI7VSC.js";export{a as Link,b as Table};
