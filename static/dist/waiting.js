import{a,b}from"./chunk-66X2ROAO.js";import"./chunk-GOMIOPDX.js";import"./chunk-RH5K3HJX.js";export{b as callOffer,a as watchWaiting};
