import{a,b}from"./chunk-4S3YC6KH.js";import"./chunk-WB4QPR5K.js";import"./chunk-YTHSFCIW.js";export{b as callOffer,a as watchWaiting};
