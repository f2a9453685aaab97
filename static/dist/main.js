import{Pa as b,q as a}from"./chunk-C46AEESV.js";export{a as Link,b as Table};
