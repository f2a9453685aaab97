import{ka as a,la as b}from"./chunk-35XB3GQH.js";export{b as Link,a as Table};
