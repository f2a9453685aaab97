import{a,b}from"./chunk-KGAQTSKU.js";import"./chunk-KACSWW53.js";import"./chunk-C46AEESV.js";export{b as callOffer,a as watchWaiting};
