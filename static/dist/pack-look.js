import{a}from"./chunk-FIZTDCZ3.js";import"./chunk-XTYZRI24.js";import"./chunk-JOJXNM2K.js";import"./chunk-YZICY3BC.js";export{a as PACK_LOOK};
