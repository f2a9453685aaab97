import{Qa as b,q as a}from"./chunk-YZICY3BC.js";export{a as Link,b as Table};
