import{Na as b,q as a}from"./chunk-HYXVWKTW.js";export{a as Link,b as Table};
