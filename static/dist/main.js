import{ka as a,la as b}from"./chunk-2Z4ARKLJ.js";export{b as Link,a as Table};
