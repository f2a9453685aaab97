import{a,b}from"./chunk-VEN2RQHZ.js";import"./chunk-PWIHDDOY.js";import"./chunk-G256HMUW.js";export{b as callOffer,a as watchWaiting};
