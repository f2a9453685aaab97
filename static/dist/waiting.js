import{a,b}from"./chunk-OHPU45E5.js";import"./chunk-DLXWFDB2.js";import"./chunk-JEB5BX5T.js";export{b as callOffer,a as watchWaiting};
