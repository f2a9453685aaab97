import{a,b}from"./chunk-3XNWUPZH.js";import"./chunk-X2XMQLOT.js";import"./chunk-777NYBEV.js";export{b as callOffer,a as watchWaiting};
