import{ka as a,la as b}from"./chunk-GSL72YJI.js";export{b as Link,a as Table};
