import{a}from"./chunk-UDYNH552.js";import"./chunk-SA752QLW.js";import"./chunk-XGHWRRQ6.js";import"./chunk-RIEUUJED.js";export{a as PACK_LOOK};
