import{ka as a,la as b}from"./chunk-O37KUI7Q.js";export{b as Link,a as Table};
