import{Aa as b,m as a}from"./chunk-TIYSYWX5.js";export{a as Link,b as Table};
