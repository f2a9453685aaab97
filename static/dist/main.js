import{l as a,va as b}from"./chunk-TAZSNCR7.js";export{a as Link,b as Table};
