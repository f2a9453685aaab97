import{a,b}from"./chunk-AWOKDRNT.js";import"./chunk-FTKK5ENH.js";import"./chunk-AYEXDGAO.js";export{b as callOffer,a as watchWaiting};
