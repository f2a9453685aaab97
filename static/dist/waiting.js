import{a,b}from"./chunk-7Z4RRJKL.js";import"./chunk-BFMBDGC3.js";import"./chunk-FWGTMTG5.js";export{b as callOffer,a as watchWaiting};
