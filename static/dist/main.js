import{Na as b,q as a}from"./chunk-2PLADXL7.js";export{a as Link,b as Table};
