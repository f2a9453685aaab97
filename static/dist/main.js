import{ma as a,na as b}from"./chunk-XD7IIZB5.js";export{b as Link,a as Table};
