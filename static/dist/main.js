import{Ra as b,q as a}from"./chunk-O3XXYB77.js";export{a as Link,b as Table};
