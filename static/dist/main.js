import{ma as a,na as b}from"./chunk-W5JJFGBY.js";export{b as Link,a as Table};
