import{a,b}from"./chunk-5IJVTEKQ.js";import"./chunk-SJ44NRYK.js";import"./chunk-BRE4F2NQ.js";export{b as callOffer,a as watchWaiting};
