import{l as a,va as b}from"./chunk-2TT4XGSU.js";export{a as Link,b as Table};
