import{T as a,U as b}from"./chunk-NQ6EUSPL.js";export{b as Link,a as Table};
