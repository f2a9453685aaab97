import{H as a,I as b}from"./chunk-UH4SWDPC.js";export{b as Link,a as Table};
