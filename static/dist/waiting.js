import{a,b}from"./chunk-G6UCVWTV.js";import"./chunk-5MZYW3GF.js";import"./chunk-G55X6ZZC.js";export{b as callOffer,a as watchWaiting};
