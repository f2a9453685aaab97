import{ba as a,ca as b}from"./chunk-ZF7GXBGV.js";export{b as Link,a as Table};
