import{Qa as b,q as a}from"./chunk-P4MWSXLY.js";export{a as Link,b as Table};
