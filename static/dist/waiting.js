import{a,b}from"./chunk-HVQDXNJE.js";import"./chunk-UT4OUHNN.js";import"./chunk-E4XEAXZ2.js";export{b as callOffer,a as watchWaiting};
