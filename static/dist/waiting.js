import{a,b}from"./chunk-O3G5VYSW.js";import"./chunk-XS4R4HGV.js";import"./chunk-PERJZZPU.js";export{b as callOffer,a as watchWaiting};
