import{Oa as b,q as a}from"./chunk-7H5E4AG3.js";export{a as Link,b as Table};
