import{Qa as b,q as a}from"./chunk-E4XEAXZ2.js";export{a as Link,b as Table};
