import{a}from"./chunk-EWOWW6BE.js";import"./chunk-6ZRXTTUQ.js";import"./chunk-TDHJ366M.js";import"./chunk-C46AEESV.js";export{a as PACK_LOOK};
