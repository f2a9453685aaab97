import{a,b}from"./chunk-6WGBVF24.js";import"./chunk-UUOWU34Z.js";import"./chunk-JTL5TAYO.js";export{b as callOffer,a as watchWaiting};
