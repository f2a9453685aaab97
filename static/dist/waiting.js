import{a,b}from"./chunk-2DK4UVG3.js";import"./chunk-EGQDZJGH.js";import"./chunk-W7H3VVIL.js";export{b as callOffer,a as watchWaiting};
