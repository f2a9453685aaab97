import{a,b}from"./chunk-6KAGFEK7.js";import"./chunk-LOEBMG3T.js";import"./chunk-ZLPI7VSC.js";export{b as callOffer,a as watchWaiting};
