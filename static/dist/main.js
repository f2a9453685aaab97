import{Na as b,q as a}from"./chunk-ZLPO37WK.js";export{a as Link,b as Table};
