import{Ia as b,q as a}from"./chunk-FL72BVBD.js";export{a as Link,b as Table};
