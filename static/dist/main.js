import{Na as b,q as a}from"./chunk-7NF354W7.js";export{a as Link,b as Table};
