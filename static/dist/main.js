import{Oa as b,q as a}from"./chunk-QX354AX3.js";export{a as Link,b as Table};
