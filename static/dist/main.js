import{ka as a,la as b}from"./chunk-HZXFIWZP.js";export{b as Link,a as Table};
