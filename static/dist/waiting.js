import{a,b}from"./chunk-YIJPMZSM.js";import"./chunk-U2ZCK6QG.js";import"./chunk-BISOWIGX.js";export{b as callOffer,a as watchWaiting};
