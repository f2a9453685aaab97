import{Na as b,q as a}from"./chunk-XMU7NM4Z.js";export{a as Link,b as Table};
