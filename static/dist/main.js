import{Oa as b,q as a}from"./chunk-CWK353BZ.js";export{a as Link,b as Table};
