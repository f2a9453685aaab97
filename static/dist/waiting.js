import{a,b}from"./chunk-RC323H3H.js";import"./chunk-PKWUWYAC.js";import"./chunk-QX354AX3.js";export{b as callOffer,a as watchWaiting};
