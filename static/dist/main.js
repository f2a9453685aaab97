import{Qa as b,q as a}from"./chunk-YTHSFCIW.js";export{a as Link,b as Table};
