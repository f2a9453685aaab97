import{a,b}from"./chunk-OOI5WHYW.js";import"./chunk-TRVEYSJF.js";import"./chunk-GC3ZNKA5.js";export{b as callOffer,a as watchWaiting};
