import{a,b}from"./chunk-2RKBVCMO.js";import"./chunk-OCYUC3CU.js";import"./chunk-DK7CIT5L.js";export{b as callOffer,a as watchWaiting};
