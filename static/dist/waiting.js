import{a,b}from"./chunk-NEEXWKQ7.js";import"./chunk-WPHDTU3L.js";import"./chunk-ZLPO37WK.js";export{b as callOffer,a as watchWaiting};
