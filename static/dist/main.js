import{la as a,ma as b}from"./chunk-44RBZYRP.js";export{b as Link,a as Table};
