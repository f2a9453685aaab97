import{l as a,va as b}from"./chunk-SIT3SQEL.js";export{a as Link,b as Table};
