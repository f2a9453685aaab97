import{Ja as b,q as a}from"./chunk-AT3S2N6N.js";export{a as Link,b as Table};
