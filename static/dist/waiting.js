import{a,b}from"./chunk-6XNVFNOJ.js";import"./chunk-XQPN223G.js";import"./chunk-CWK353BZ.js";export{b as callOffer,a as watchWaiting};
