import{Ja as b,q as a}from"./chunk-KHMNQKG3.js";export{a as Link,b as Table};
