import{a,b}from"./chunk-L4JW2YGE.js";import"./chunk-LF7VKL5P.js";import"./chunk-KHMNQKG3.js";export{b as callOffer,a as watchWaiting};
