import{a,b}from"./chunk-KGQFZQRJ.js";import"./chunk-WMBPKFSA.js";import"./chunk-YZICY3BC.js";export{b as callOffer,a as watchWaiting};
