import{ka as a,la as b}from"./chunk-7GFJWWJB.js";export{b as Link,a as Table};
