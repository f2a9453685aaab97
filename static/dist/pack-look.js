import{a}from"./chunk-MFPHENYD.js";import"./chunk-A2OVMPPI.js";import"./chunk-SM2TCCO2.js";import"./chunk-TLBCHJHU.js";export{a as PACK_LOOK};
