import{Ja as b,q as a}from"./chunk-ZGPYKCBQ.js";export{a as Link,b as Table};
