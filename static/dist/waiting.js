import{a,b}from"./chunk-ZMCEXOSX.js";import"./chunk-TNQ6R5RL.js";import"./chunk-HHHDRDPJ.js";export{b as callOffer,a as watchWaiting};
