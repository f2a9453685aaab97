import{ka as a,la as b}from"./chunk-VDHNU4SU.js";export{b as Link,a as Table};
