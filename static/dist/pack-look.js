import{a}from"./chunk-WZS4SNI7.js";import"./chunk-NM2DBTHO.js";import"./chunk-TV64BCSW.js";import"./chunk-ZLPO37WK.js";export{a as PACK_LOOK};
