import{l as a,qa as b}from"./chunk-OZWVWJH7.js";export{a as Link,b as Table};
