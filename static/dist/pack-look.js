import{a}from"./chunk-ZJKIHVSC.js";import"./chunk-DEF7HC2S.js";import"./chunk-HEFHKQDK.js";import"./chunk-G55X6ZZC.js";export{a as PACK_LOOK};
