import{ka as a,la as b}from"./chunk-6UIMLLJK.js";export{b as Link,a as Table};
