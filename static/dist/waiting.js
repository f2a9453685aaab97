import{a,b}from"./chunk-XRGDVDV7.js";import"./chunk-6YNTGCNW.js";import"./chunk-K3CNGYHI.js";export{b as callOffer,a as watchWaiting};
