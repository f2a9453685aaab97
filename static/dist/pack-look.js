import{a}from"./chunk-MPZXGH74.js";import"./chunk-APHPGSKD.js";import"./chunk-CZYTFTWM.js";import"./chunk-G256HMUW.js";export{a as PACK_LOOK};
