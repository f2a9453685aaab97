import{na as a,oa as b}from"./chunk-Y7NXB4EP.js";export{b as Link,a as Table};
