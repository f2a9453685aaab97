import{a,b}from"./chunk-MU2CWV53.js";import"./chunk-53GPNBDC.js";import"./chunk-LLBOZIXS.js";export{b as callOffer,a as watchWaiting};
