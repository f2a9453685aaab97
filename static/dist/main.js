import{Na as b,q as a}from"./chunk-LLBOZIXS.js";export{a as Link,b as Table};
