import{La as b,q as a}from"./chunk-3RFG2APC.js";export{a as Link,b as Table};
