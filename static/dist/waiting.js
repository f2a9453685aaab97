import{a,b}from"./chunk-WDL6NTUR.js";import"./chunk-PUXGVHVA.js";import"./chunk-R474XCYL.js";export{b as callOffer,a as watchWaiting};
