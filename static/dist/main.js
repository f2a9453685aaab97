import{Ra as b,q as a}from"./chunk-BRE4F2NQ.js";export{a as Link,b as Table};
