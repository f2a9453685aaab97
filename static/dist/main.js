import{Ra as b,q as a}from"./chunk-PVRAYHBL.js";export{a as Link,b as Table};
