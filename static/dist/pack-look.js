import{a}from"./chunk-NFYK6DPZ.js";import"./chunk-7BJKENGR.js";import"./chunk-ZOYGKPPS.js";import"./chunk-S6FTCNII.js";export{a as PACK_LOOK};
