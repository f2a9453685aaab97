import{a,b}from"./chunk-J7CNGPQP.js";import"./chunk-K46544YZ.js";import"./chunk-4S3SPRSW.js";export{b as callOffer,a as watchWaiting};
