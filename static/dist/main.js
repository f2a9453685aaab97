import{Na as b,q as a}from"./chunk-FWGTMTG5.js";export{a as Link,b as Table};
