import{T as a,U as b}from"./chunk-DDAPTWM5.js";export{b as Link,a as Table};
