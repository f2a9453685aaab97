import{a,b}from"./chunk-EAFRDGBW.js";import"./chunk-BST4BQIZ.js";import"./chunk-QSNFCO43.js";export{b as callOffer,a as watchWaiting};
