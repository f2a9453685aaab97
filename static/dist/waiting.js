import{a,b}from"./chunk-IMKZD4XP.js";import"./chunk-HHHJQ2KX.js";import"./chunk-GP6EHUHN.js";export{b as callOffer,a as watchWaiting};
