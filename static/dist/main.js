import{l as a,qa as b}from"./chunk-RCEFLCHJ.js";export{a as Link,b as Table};
