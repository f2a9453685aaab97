import{a}from"./chunk-DLBOV2FE.js";import"./chunk-VGYZ5P7X.js";import"./chunk-KB4FU2S7.js";import"./chunk-IT2NPJFD.js";export{a as PACK_LOOK};
