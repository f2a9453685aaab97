import{H as a,I as b}from"./chunk-W4RLOVNF.js";export{b as Link,a as Table};
