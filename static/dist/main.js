import{ka as a,la as b}from"./chunk-QAORHHB5.js";export{b as Link,a as Table};
