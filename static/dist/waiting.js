import{a,b}from"./chunk-EDM2Z4Q7.js";import"./chunk-CG2LOMCG.js";import"./chunk-2AIPZIKV.js";export{b as callOffer,a as watchWaiting};
