import{ka as a,la as b}from"./chunk-UFVMTYTJ.js";export{b as Link,a as Table};
