import{Ra as b,q as a}from"./chunk-44OV5MGA.js";export{a as Link,b as Table};
