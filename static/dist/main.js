import{Na as b,q as a}from"./chunk-AYEXDGAO.js";export{a as Link,b as Table};
