import{la as a,ma as b}from"./chunk-CULT7EAQ.js";export{b as Link,a as Table};
