import{a,b}from"./chunk-OF56Q7BL.js";import"./chunk-DGDY76MT.js";import"./chunk-S6FTCNII.js";export{b as callOffer,a as watchWaiting};
