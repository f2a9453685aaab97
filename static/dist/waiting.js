import{a,b}from"./chunk-DYFKYDG3.js";import"./chunk-7T5RHJMJ.js";import"./chunk-NENWXB4S.js";export{b as callOffer,a as watchWaiting};
