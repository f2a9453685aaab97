import{Qa as b,q as a}from"./chunk-R474XCYL.js";export{a as Link,b as Table};
