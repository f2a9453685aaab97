import{a,b}from"./chunk-STPFD4NX.js";import"./chunk-5QIAIFSN.js";import"./chunk-P3UGCEK5.js";export{b as callOffer,a as watchWaiting};
