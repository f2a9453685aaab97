import{a,b}from"./chunk-LCTU65OF.js";import"./chunk-FVLT7AFJ.js";import"./chunk-3DZFFERN.js";export{b as callOffer,a as watchWaiting};
