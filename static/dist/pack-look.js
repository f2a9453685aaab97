import{a}from"./chunk-UBEPEIWZ.js";import"./chunk-7QBCWLVF.js";import"./chunk-FPTPVTGU.js";import"./chunk-NJSVHLXM.js";export{a as PACK_LOOK};
