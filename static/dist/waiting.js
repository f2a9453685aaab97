import{a,b}from"./chunk-7XQ5PCZP.js";import"./chunk-6U3ZD652.js";import"./chunk-JTQUEPIA.js";export{b as callOffer,a as watchWaiting};
