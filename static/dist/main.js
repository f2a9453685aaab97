import{l as a,qa as b}from"./chunk-KZKTNKQU.js";export{a as Link,b as Table};
