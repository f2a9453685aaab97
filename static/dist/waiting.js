import{a,b}from"./chunk-2FVSMIFZ.js";import"./chunk-4ESAVYJ4.js";import"./chunk-5LYTKPS4.js";export{b as callOffer,a as watchWaiting};
