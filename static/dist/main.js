import{ia as a,ja as b}from"./chunk-ERGIXT4W.js";export{b as Link,a as Table};
