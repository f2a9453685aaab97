import{Ia as b,q as a}from"./chunk-32X6GPT3.js";export{a as Link,b as Table};
