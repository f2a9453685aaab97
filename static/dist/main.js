import{Ra as b,q as a}from"./chunk-4YQNXFUN.js";export{a as Link,b as Table};
