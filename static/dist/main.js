import{Ra as b,q as a}from"./chunk-3L7DTUUM.js";export{a as Link,b as Table};
