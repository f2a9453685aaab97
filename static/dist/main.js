import{Pa as b,q as a}from"./chunk-WNDOGVUC.js";export{a as Link,b as Table};
