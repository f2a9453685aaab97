import{Na as b,q as a}from"./chunk-URECWM44.js";export{a as Link,b as Table};
