import{a,b}from"./chunk-TBQLJED2.js";import"./chunk-CGIV66QT.js";import"./chunk-VDZA2OWV.js";export{b as callOffer,a as watchWaiting};
