import{a,b}from"./chunk-O52VGT5B.js";import"./chunk-Y26SIKIK.js";import"./chunk-UQ4L2NAN.js";export{b as callOffer,a as watchWaiting};
