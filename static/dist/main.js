import{l as a,ta as b}from"./chunk-KWKEPYAV.js";export{a as Link,b as Table};
