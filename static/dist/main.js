import{Na as b,q as a}from"./chunk-YK4TNVF7.js";export{a as Link,b as Table};
