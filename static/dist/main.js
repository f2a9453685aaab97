import{H as a,I as b}from"./chunk-HQHEU7FV.js";export{b as Link,a as Table};
