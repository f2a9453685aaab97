import{a}from"./chunk-WNABV5IJ.js";import"./chunk-PRRU7BJF.js";import"./chunk-NARAZX4L.js";import"./chunk-HJ2MODJI.js";export{a as PACK_LOOK};
