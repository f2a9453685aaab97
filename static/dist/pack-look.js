import{a}from"./chunk-N2H7PTRP.js";import"./chunk-QUVBM7YH.js";import"./chunk-4TEALDSV.js";import"./chunk-O3XXYB77.js";export{a as PACK_LOOK};
