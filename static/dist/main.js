import{Ra as b,q as a}from"./chunk-TLBCHJHU.js";export{a as Link,b as Table};
