import{Ja as b,q as a}from"./chunk-4S3SPRSW.js";export{a as Link,b as Table};
