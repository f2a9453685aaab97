import{a,b}from"./chunk-VFWAOYHK.js";import"./chunk-KILTKYJ4.js";import"./chunk-YK4TNVF7.js";export{b as callOffer,a as watchWaiting};
