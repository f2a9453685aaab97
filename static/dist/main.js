import{m as a,ya as b}from"./chunk-3DZFFERN.js";export{a as Link,b as Table};
