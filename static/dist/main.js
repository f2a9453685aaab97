import{Qa as b,q as a}from"./chunk-QQL4BQAV.js";export{a as Link,b as Table};
