import{a,b}from"./chunk-GZIF7BZS.js";import"./chunk-55SVD2JI.js";import"./chunk-HXMZAW3C.js";export{b as callOffer,a as watchWaiting};
