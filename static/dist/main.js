import{Na as b,q as a}from"./chunk-24KSH5U2.js";export{a as Link,b as Table};
