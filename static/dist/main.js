import{Ra as b,q as a}from"./chunk-RIEUUJED.js";export{a as Link,b as Table};
