import{a,b}from"./chunk-HTBJY4IJ.js";import"./chunk-BIOYKNHG.js";import"./chunk-5QCHOFOO.js";export{b as callOffer,a as watchWaiting};
