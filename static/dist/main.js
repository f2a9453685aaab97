import{ka as a,la as b}from"./chunk-U7DLJJJ7.js";export{b as Link,a as Table};
