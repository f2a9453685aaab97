import{a,b}from"./chunk-WN2DRV7H.js";import"./chunk-3S3KD3QJ.js";import"./chunk-KD5V5WKL.js";export{b as callOffer,a as watchWaiting};
