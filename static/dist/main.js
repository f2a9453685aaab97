import{Ea as b,m as a}from"./chunk-HXMZAW3C.js";export{a as Link,b as Table};
