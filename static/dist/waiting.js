import{a,b}from"./chunk-I6ISVSLQ.js";import"./chunk-3WUI4KXV.js";import"./chunk-UZYLQOZ4.js";export{b as callOffer,a as watchWaiting};
