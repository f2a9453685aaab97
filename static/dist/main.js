import{la as a,ma as b}from"./chunk-QOGHPZZ5.js";export{b as Link,a as Table};
