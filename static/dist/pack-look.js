import{a}from"./chunk-PQ647TUR.js";import"./chunk-6JGYCPX7.js";import"./chunk-IP4MSF3F.js";import"./chunk-DNJSGIGW.js";export{a as PACK_LOOK};
