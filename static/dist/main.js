import{Ra as b,q as a}from"./chunk-BJAWJ4WP.js";export{a as Link,b as Table};
