import{a}from"./chunk-E4SEQ6GE.js";import"./chunk-6FZMCNPS.js";import"./chunk-TOHIBS5B.js";import"./chunk-RABIDBTY.js";export{a as PACK_LOOK};
