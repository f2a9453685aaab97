import{Ra as b,q as a}from"./chunk-777NYBEV.js";export{a as Link,b as Table};
