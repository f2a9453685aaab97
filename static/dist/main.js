import{Pa as b,q as a}from"./chunk-DMO47T2H.js";export{a as Link,b as Table};
