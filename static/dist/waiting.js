import{a,b}from"./chunk-AET6GKPS.js";import"./chunk-OSUGFGEE.js";import"./chunk-TIYSYWX5.js";export{b as callOffer,a as watchWaiting};
