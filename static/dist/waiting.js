import{a,b}from"./chunk-KI3MEY4V.js";import"./chunk-6G3M25TL.js";import"./chunk-6O6MSPFD.js";export{b as callOffer,a as watchWaiting};
