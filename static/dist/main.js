import{l as a,va as b}from"./chunk-XFS3MGPI.js";export{a as Link,b as Table};
