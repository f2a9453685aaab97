import{Qa as b,q as a}from"./chunk-T3VEX5HT.js";export{a as Link,b as Table};
