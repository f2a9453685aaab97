import{a,b}from"./chunk-MDJQAHUA.js";import"./chunk-TYIFHD6Z.js";import"./chunk-MUCCO7E6.js";export{b as callOffer,a as watchWaiting};
