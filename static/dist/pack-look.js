import{a}from"./chunk-6MMCVYIY.js";import"./chunk-C7FEX64G.js";import"./chunk-EAQR3DE5.js";import"./chunk-FE6G4MDJ.js";export{a as PACK_LOOK};
