import{a,b}from"./chunk-XFNCRP5L.js";import"./chunk-YFMO7YFN.js";import"./chunk-HBHOGAS5.js";export{b as callOffer,a as watchWaiting};
