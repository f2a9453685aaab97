import{Qa as b,q as a}from"./chunk-VDZA2OWV.js";export{a as Link,b as Table};
