import{a,b}from"./chunk-5KWK775L.js";import"./chunk-5U24YR5W.js";import"./chunk-7CZRXXRX.js";export{b as callOffer,a as watchWaiting};
