import{La as b,q as a}from"./chunk-4QBJO4GC.js";export{a as Link,b as Table};
