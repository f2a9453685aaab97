import{a,b}from"./chunk-E7CAFNDF.js";import"./chunk-OKLYXZRX.js";import"./chunk-KF6GB4LF.js";export{b as callOffer,a as watchWaiting};
