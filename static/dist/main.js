import{Na as b,q as a}from"./chunk-W7H3VVIL.js";export{a as Link,b as Table};
