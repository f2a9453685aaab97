import{Pa as b,q as a}from"./chunk-QOCECIRY.js";export{a as Link,b as Table};
