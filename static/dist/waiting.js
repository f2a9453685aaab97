import{a,b}from"./chunk-OSZ474OE.js";import"./chunk-YTXXXFRL.js";import"./chunk-GYLZAKI4.js";export{b as callOffer,a as watchWaiting};
