import{a,b}from"./chunk-FTJ5SCLI.js";import"./chunk-D57W7JJ3.js";import"./chunk-NNZI27CA.js";export{b as callOffer,a as watchWaiting};
