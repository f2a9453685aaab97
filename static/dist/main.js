import{Na as b,q as a}from"./chunk-FWLNNR56.js";export{a as Link,b as Table};
