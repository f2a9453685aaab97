import{a,b}from"./chunk-NBCCZWFB.js";import"./chunk-CTJN3PQZ.js";import"./chunk-HYXVWKTW.js";export{b as callOffer,a as watchWaiting};
