import{Ja as b,q as a}from"./chunk-UQ4L2NAN.js";export{a as Link,b as Table};
