import{ka as a,la as b}from"./chunk-WAIPFGJN.js";export{b as Link,a as Table};
