import{Ea as b,m as a}from"./chunk-QG4EJUWY.js";export{a as Link,b as Table};
