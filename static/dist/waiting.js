import{a,b}from"./chunk-MMLCKR7T.js";import"./chunk-NSRNDGYE.js";import"./chunk-D6POLFOF.js";export{b as callOffer,a as watchWaiting};
