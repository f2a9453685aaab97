import{a}from"./chunk-EHD3SIQP.js";import"./chunk-AP6WGYF4.js";import"./chunk-PEFYJ72N.js";import"./chunk-X4BKGXTU.js";export{a as PACK_LOOK};
