import{Ea as b,m as a}from"./chunk-NNZI27CA.js";export{a as Link,b as Table};
