import{a,b}from"./chunk-4OADJKF6.js";import"./chunk-XMBC3OVM.js";import"./chunk-O3XXYB77.js";export{b as callOffer,a as watchWaiting};
