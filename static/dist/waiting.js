import{a,b}from"./chunk-AKDBHGKL.js";import"./chunk-66DBKWJF.js";import"./chunk-24KSH5U2.js";export{b as callOffer,a as watchWaiting};
