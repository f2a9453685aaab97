import{Qa as b,q as a}from"./chunk-G55X6ZZC.js";export{a as Link,b as Table};
