import{a,b}from"./chunk-MSB5TR3H.js";import"./chunk-DPBAWBAG.js";import"./chunk-3L7DTUUM.js";export{b as callOffer,a as watchWaiting};
