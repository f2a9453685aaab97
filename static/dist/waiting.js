import{a,b}from"./chunk-3BWRHLTW.js";import"./chunk-XUGFR73S.js";import"./chunk-3RFG2APC.js";export{b as callOffer,a as watchWaiting};
