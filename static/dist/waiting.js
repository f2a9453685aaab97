import{a,b}from"./chunk-W2OZHVV4.js";import"./chunk-MSWBRYE6.js";import"./chunk-4YQNXFUN.js";export{b as callOffer,a as watchWaiting};
