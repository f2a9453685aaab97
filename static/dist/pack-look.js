import{a}from"./chunk-BLIAFL57.js";import"./chunk-TEQET4C6.js";import"./chunk-TATCKDET.js";import"./chunk-7H5E4AG3.js";export{a as PACK_LOOK};
