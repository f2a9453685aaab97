import{a}from"./chunk-AENYVZ4G.js";import"./chunk-C2ROLGJZ.js";import"./chunk-SIOK77YP.js";import"./chunk-PVRAYHBL.js";export{a as PACK_LOOK};
