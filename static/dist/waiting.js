import{a,b}from"./chunk-MHEJ62EH.js";import"./chunk-RZXHLDLJ.js";import"./chunk-URECWM44.js";export{b as callOffer,a as watchWaiting};
