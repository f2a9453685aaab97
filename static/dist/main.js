import{Na as b,q as a}from"./chunk-HJ2MODJI.js";export{a as Link,b as Table};
