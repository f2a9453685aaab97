import{a,b}from"./chunk-6XJCGXBX.js";import"./chunk-Z2STNDZK.js";import"./chunk-RIEUUJED.js";export{b as callOffer,a as watchWaiting};
