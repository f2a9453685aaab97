import{a,b}from"./chunk-KHCWF4JD.js";import"./chunk-3PISIWIT.js";import"./chunk-I7XFHOGP.js";export{b as callOffer,a as watchWaiting};
