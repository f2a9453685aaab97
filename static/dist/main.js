import{na as a,oa as b}from"./chunk-QG54W4TZ.js";export{b as Link,a as Table};
