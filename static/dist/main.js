import{Na as b,q as a}from"./chunk-DNJSGIGW.js";export{a as Link,b as Table};
