import{Na as b,q as a}from"./chunk-UZYLQOZ4.js";export{a as Link,b as Table};
