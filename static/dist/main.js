import{ja as a,ka as b}from"./chunk-WFX6F2GN.js";export{b as Link,a as Table};
