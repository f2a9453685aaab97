import{Ra as b,q as a}from"./chunk-3MBM7TFR.js";export{a as Link,b as Table};
