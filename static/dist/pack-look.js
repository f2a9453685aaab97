import{a}from"./chunk-YEW6I5FY.js";import"./chunk-HBTUXSBQ.js";import"./chunk-P2TUJRTS.js";import"./chunk-NNPAKMY2.js";export{a as PACK_LOOK};
