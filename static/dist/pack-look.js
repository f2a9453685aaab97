import{a}from"./chunk-Z2ZLTCDE.js";import"./chunk-KD23F7MT.js";import"./chunk-IP56FZNX.js";import"./chunk-CWK353BZ.js";export{a as PACK_LOOK};
