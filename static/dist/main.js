import{ja as a,ka as b}from"./chunk-SIXUBR3A.js";export{b as Link,a as Table};
