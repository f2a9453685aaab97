import{Ha as b,q as a}from"./chunk-D6POLFOF.js";export{a as Link,b as Table};
