import{a,b}from"./chunk-TKSPFYKO.js";import"./chunk-NNWWEMBB.js";import"./chunk-6ZGPIUEZ.js";export{b as callOffer,a as watchWaiting};
