import{a,b}from"./chunk-IOVDLC6P.js";import"./chunk-55EO2TMX.js";import"./chunk-QOCECIRY.js";export{b as callOffer,a as watchWaiting};
