import{Pa as b,q as a}from"./chunk-G256HMUW.js";export{a as Link,b as Table};
