import{a,b}from"./chunk-NRAEP7ZV.js";import"./chunk-ZZ7TRMQP.js";import"./chunk-NNPAKMY2.js";export{b as callOffer,a as watchWaiting};
