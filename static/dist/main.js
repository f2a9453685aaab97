import{Pa as b,q as a}from"./chunk-RDIOODNA.js";export{a as Link,b as Table};
