import{a,b}from"./chunk-7LSJBHDJ.js";import"./chunk-YBPM3DLK.js";import"./chunk-HJ2MODJI.js";export{b as callOffer,a as watchWaiting};
