import{ka as a,la as b}from"./chunk-SE237GZX.js";export{b as Link,a as Table};
