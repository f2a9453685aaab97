import{l as a,qa as b}from"./chunk-44GOVIF3.js";export{a as Link,b as Table};
