import{m as a,ya as b}from"./chunk-6O6MSPFD.js";export{a as Link,b as Table};
