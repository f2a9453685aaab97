import{m as a,ya as b}from"./chunk-2AIPZIKV.js";export{a as Link,b as Table};
