import{a,b}from"./chunk-LQ7FG2XT.js";import"./chunk-QRNUYJFW.js";import"./chunk-32X6GPT3.js";export{b as callOffer,a as watchWaiting};
