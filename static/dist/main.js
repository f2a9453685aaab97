import{Qa as b,q as a}from"./chunk-RH5K3HJX.js";export{a as Link,b as Table};
