import{ka as a,la as b}from"./chunk-3ENU77DZ.js";export{b as Link,a as Table};
