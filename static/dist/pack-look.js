import{a}from"./chunk-HVGHJECZ.js";import"./chunk-AOEAVMMX.js";import"./chunk-ALQ4NAN2.js";import"./chunk-2PLADXL7.js";export{a as PACK_LOOK};
