import{a,b}from"./chunk-3PVZRGA3.js";import"./chunk-CRH2CQV6.js";import"./chunk-44OV5MGA.js";export{b as callOffer,a as watchWaiting};
