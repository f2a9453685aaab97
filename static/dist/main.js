import{Ra as b,q as a}from"./chunk-5QCHOFOO.js";export{a as Link,b as Table};
