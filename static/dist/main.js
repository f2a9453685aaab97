import{la as a,ma as b}from"./chunk-HZIO56JL.js";export{b as Link,a as Table};
