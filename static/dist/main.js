import{Pa as b,q as a}from"./chunk-MUCCO7E6.js";export{a as Link,b as Table};
