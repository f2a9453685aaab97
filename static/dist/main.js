import{Ja as b,q as a}from"./chunk-FCA37FL7.js";export{a as Link,b as Table};
