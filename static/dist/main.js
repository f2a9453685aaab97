import{ja as a,ka as b}from"./chunk-IHECSB3E.js";export{b as Link,a as Table};
