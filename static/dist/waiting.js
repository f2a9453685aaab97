import{a,b}from"./chunk-ZOOBMR6Y.js";import"./chunk-3FMVDP56.js";import"./chunk-7H5E4AG3.js";export{b as callOffer,a as watchWaiting};
