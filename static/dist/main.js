import{ja as a,ka as b}from"./chunk-YHEJHK6M.js";export{b as Link,a as Table};
