import{a,b}from"./chunk-5YMY25HH.js";import"./chunk-BZNCP2AL.js";import"./chunk-BWYXF6AK.js";export{b as callOffer,a as watchWaiting};
