import{a,b}from"./chunk-FNTBGPZI.js";import"./chunk-3YBWM2L5.js";import"./chunk-TLBCHJHU.js";export{b as callOffer,a as watchWaiting};
