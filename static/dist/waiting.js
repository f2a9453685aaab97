import{a,b}from"./chunk-T7ZAHHHD.js";import"./chunk-X6UA323W.js";import"./chunk-AGRIYKXZ.js";export{b as callOffer,a as watchWaiting};
