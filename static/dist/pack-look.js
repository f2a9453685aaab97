import{a}from"./chunk-ZEJJ5I5L.js";import"./chunk-N3PUXTF7.js";import"./chunk-J66CPK4F.js";import"./chunk-44OV5MGA.js";export{a as PACK_LOOK};
