import{Ea as b,p as a}from"./chunk-GC3ZNKA5.js";export{a as Link,b as Table};
