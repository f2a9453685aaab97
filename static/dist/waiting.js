import{a,b}from"./chunk-TBAH5KGI.js";import"./chunk-2OOPCYGU.js";import"./chunk-Z7DIMVU5.js";export{b as callOffer,a as watchWaiting};
