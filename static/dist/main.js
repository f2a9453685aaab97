import{La as b,q as a}from"./chunk-FE6G4MDJ.js";export{a as Link,b as Table};
