import{a,b}from"./chunk-ZABK7HEG.js";import"./chunk-J7LSKL5I.js";import"./chunk-NJSVHLXM.js";export{b as callOffer,a as watchWaiting};
