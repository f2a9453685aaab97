import{Oa as b,q as a}from"./chunk-GYLZAKI4.js";export{a as Link,b as Table};
