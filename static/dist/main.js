import{Ia as b,q as a}from"./chunk-I7XFHOGP.js";export{a as Link,b as Table};
