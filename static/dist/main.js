import{Ha as b,q as a}from"./chunk-BISOWIGX.js";export{a as Link,b as Table};
