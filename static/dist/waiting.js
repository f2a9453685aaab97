import{a,b}from"./chunk-G4Q3ZXIU.js";import"./chunk-YGODKABS.js";import"./chunk-T3VEX5HT.js";export{b as callOffer,a as watchWaiting};
