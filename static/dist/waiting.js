import{a,b}from"./chunk-2UH6QANF.js";import"./chunk-YJNHPE2D.js";import"./chunk-ANJHHFBI.js";export{b as callOffer,a as watchWaiting};
