import{a}from"./chunk-2G425BAM.js";import"./chunk-SVFELD2T.js";import"./chunk-SLWS2ZWK.js";import"./chunk-5PCUIY5S.js";export{a as PACK_LOOK};
