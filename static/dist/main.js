import{Na as b,q as a}from"./chunk-QSNFCO43.js";export{a as Link,b as Table};
