import{ma as a,na as b}from"./chunk-Y5XXWQ6P.js";export{b as Link,a as Table};
