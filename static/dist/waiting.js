import{a,b}from"./chunk-WZ2VVFWC.js";import"./chunk-MORAMX4H.js";import"./chunk-AT3S2N6N.js";export{b as callOffer,a as watchWaiting};
