import{ba as a,ca as b}from"./chunk-XENT4676.js";export{b as Link,a as Table};
