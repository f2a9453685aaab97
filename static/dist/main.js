import{Oa as b,q as a}from"./chunk-Z7DIMVU5.js";export{a as Link,b as Table};
