import{l as a,va as b}from"./chunk-WPDPA2TR.js";export{a as Link,b as Table};
