import{a,b}from"./chunk-PA57BD6O.js";import"./chunk-KJDCFXK5.js";import"./chunk-ZGPYKCBQ.js";export{b as callOffer,a as watchWaiting};
