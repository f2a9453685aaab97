import{Qa as b,q as a}from"./chunk-AGRIYKXZ.js";export{a as Link,b as Table};
