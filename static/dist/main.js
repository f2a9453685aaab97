import{Qa as b,q as a}from"./chunk-K3CNGYHI.js";export{a as Link,b as Table};
