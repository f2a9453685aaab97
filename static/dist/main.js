import{Oa as b,q as a}from"./chunk-NENWXB4S.js";export{a as Link,b as Table};
