import{Ra as b,q as a}from"./chunk-KF6GB4LF.js";export{a as Link,b as Table};
