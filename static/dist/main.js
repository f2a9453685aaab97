import{Qa as b,q as a}from"./chunk-PC2IFOJH.js";export{a as Link,b as Table};
