import{Oa as b,q as a}from"./chunk-7CZRXXRX.js";export{a as Link,b as Table};
