import{Na as b,q as a}from"./chunk-PERJZZPU.js";export{a as Link,b as Table};
