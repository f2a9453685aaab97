import{a,b}from"./chunk-SXHBNDA7.js";import"./chunk-TTAUDGWE.js";import"./chunk-RDIOODNA.js";export{b as callOffer,a as watchWaiting};
