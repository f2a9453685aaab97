import{Pa as b,q as a}from"./chunk-5LYTKPS4.js";export{a as Link,b as Table};
