import{a,b}from"./chunk-VTXMR44X.js";import"./chunk-4SPSO6KH.js";import"./chunk-BJAWJ4WP.js";export{b as callOffer,a as watchWaiting};
