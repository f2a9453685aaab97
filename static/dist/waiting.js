import{a,b}from"./chunk-YM2OXZRK.js";import"./chunk-2GGXOQPJ.js";import"./chunk-DMO47T2H.js";export{b as callOffer,a as watchWaiting};
