import{ka as a,la as b}from"./chunk-LYZOXEFX.js";export{b as Link,a as Table};
