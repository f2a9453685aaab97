import{a,b}from"./chunk-476VUQXT.js";import"./chunk-FPE7G6K6.js";import"./chunk-O5YUUBZY.js";export{b as callOffer,a as watchWaiting};
