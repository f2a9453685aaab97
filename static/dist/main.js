import{l as a,va as b}from"./chunk-T2XNEFBU.js";export{a as Link,b as Table};
