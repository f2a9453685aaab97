import{a}from"./chunk-ZKNCTMZE.js";import"./chunk-X6OYQSJQ.js";import"./chunk-F4EZFJBZ.js";import"./chunk-3RFG2APC.js";export{a as PACK_LOOK};
