import{Qa as b,q as a}from"./chunk-O5YUUBZY.js";export{a as Link,b as Table};
