import{l as a,va as b}from"./chunk-SHAOSVNN.js";export{a as Link,b as Table};
