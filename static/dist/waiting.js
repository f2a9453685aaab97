import{a,b}from"./chunk-G3WG34TW.js";import"./chunk-FOX5O4SH.js";import"./chunk-QQL4BQAV.js";export{b as callOffer,a as watchWaiting};
