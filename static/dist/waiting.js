import{a,b}from"./chunk-FCVEOFOR.js";import"./chunk-M4O3MCAS.js";import"./chunk-TWAGATZM.js";export{b as callOffer,a as watchWaiting};
