import{a}from"./chunk-KTCPOAAR.js";import"./chunk-C4Z4H5YN.js";import"./chunk-2KW3LVEZ.js";import"./chunk-KF6GB4LF.js";export{a as PACK_LOOK};
