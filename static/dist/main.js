import{ka as a,la as b}from"./chunk-YWLYMH4G.js";export{b as Link,a as Table};
