import{a,b}from"./chunk-QL4GI63R.js";import"./chunk-AMG5TVAD.js";import"./chunk-GEWJD3G5.js";export{b as callOffer,a as watchWaiting};
