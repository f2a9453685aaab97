import{Oa as b,q as a}from"./chunk-GP6EHUHN.js";export{a as Link,b as Table};
