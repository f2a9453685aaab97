import{a,b}from"./chunk-K6K52KAV.js";import"./chunk-L5XR6NOV.js";import"./chunk-7NF354W7.js";export{b as callOffer,a as watchWaiting};
