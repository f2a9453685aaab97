import{a,b}from"./chunk-V3L4BOVO.js";import"./chunk-K2MJY77L.js";import"./chunk-Z7ZPMPSY.js";export{b as callOffer,a as watchWaiting};
