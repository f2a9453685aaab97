import{Ha as b,q as a}from"./chunk-6ZGPIUEZ.js";export{a as Link,b as Table};
