import{a,b}from"./chunk-VUYCJX6B.js";import"./chunk-RLXNHQCB.js";import"./chunk-2PLADXL7.js";export{b as callOffer,a as watchWaiting};
