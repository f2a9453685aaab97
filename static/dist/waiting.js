import{a,b}from"./chunk-5RRFCRLV.js";import"./chunk-BJEEQ5FF.js";import"./chunk-FE6G4MDJ.js";export{b as callOffer,a as watchWaiting};
