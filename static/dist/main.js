import{la as a,ma as b}from"./chunk-DZMVP5S4.js";export{b as Link,a as Table};
