import{Ra as b,q as a}from"./chunk-GEWJD3G5.js";export{a as Link,b as Table};
