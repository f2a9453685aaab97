import{a}from"./chunk-LI6P3HSP.js";import"./chunk-AJX3WA2M.js";import"./chunk-BEUSDQ2C.js";import"./chunk-NENWXB4S.js";export{a as PACK_LOOK};
