import{Na as b,q as a}from"./chunk-BWYXF6AK.js";export{a as Link,b as Table};
