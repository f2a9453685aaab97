import{a}from"./chunk-7Z2T32TW.js";import"./chunk-LM62P2LQ.js";import"./chunk-WBK47NBA.js";import"./chunk-UQ4L2NAN.js";export{a as PACK_LOOK};
