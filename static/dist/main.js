import{ia as a,ja as b}from"./chunk-EQ5GGWSM.js";export{b as Link,a as Table};
