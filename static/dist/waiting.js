import{a,b}from"./chunk-TL43JVGS.js";import"./chunk-P43PNO22.js";import"./chunk-X4BKGXTU.js";export{b as callOffer,a as watchWaiting};
