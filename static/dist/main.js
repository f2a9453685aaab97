import{ka as a,la as b}from"./chunk-34AXFBID.js";export{b as Link,a as Table};
