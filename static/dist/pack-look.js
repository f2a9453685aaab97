import{a}from"./chunk-K5B66HIF.js";import"./chunk-4US7ITBH.js";import"./chunk-SSIKVCBF.js";import"./chunk-YTHSFCIW.js";export{a as PACK_LOOK};
