import{Aa as b,m as a}from"./chunk-ANJHHFBI.js";export{a as Link,b as Table};
