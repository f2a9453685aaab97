import{la as a,ma as b}from"./chunk-FMOYS5SQ.js";export{b as Link,a as Table};
