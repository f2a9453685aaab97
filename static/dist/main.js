import{ja as a,ka as b}from"./chunk-VRGIPUGD.js";export{b as Link,a as Table};
