import{a,b}from"./chunk-F7PD2NHV.js";import"./chunk-X4B6POTC.js";import"./chunk-MOXG2WX5.js";export{b as callOffer,a as watchWaiting};
