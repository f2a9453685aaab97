import{Oa as b,q as a}from"./chunk-KD5V5WKL.js";export{a as Link,b as Table};
