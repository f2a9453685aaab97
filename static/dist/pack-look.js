import{a}from"./chunk-SNA2YD5U.js";import"./chunk-HDYSEQYM.js";import"./chunk-QU2TGARH.js";import"./chunk-QOCECIRY.js";export{a as PACK_LOOK};
