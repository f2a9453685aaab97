import{ka as a,la as b}from"./chunk-FQ72LLBD.js";export{b as Link,a as Table};
