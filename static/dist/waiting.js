import{a,b}from"./chunk-BDSVSFMI.js";import"./chunk-DITWFBHR.js";import"./chunk-QG4EJUWY.js";export{b as callOffer,a as watchWaiting};
