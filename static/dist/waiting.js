import{a,b}from"./chunk-YCBJ4MWZ.js";import"./chunk-EJYEKYPC.js";import"./chunk-FWLNNR56.js";export{b as callOffer,a as watchWaiting};
