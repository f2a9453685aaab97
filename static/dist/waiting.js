import{a,b}from"./chunk-O2UYSFVB.js";import"./chunk-BKPTCRY4.js";import"./chunk-FCA37FL7.js";export{b as callOffer,a as watchWaiting};
