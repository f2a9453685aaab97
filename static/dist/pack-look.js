import{a}from"./chunk-HAN2ATYK.js";import"./chunk-ZV4N6GXE.js";import"./chunk-2RUF4ESF.js";import"./chunk-DK7CIT5L.js";export{a as PACK_LOOK};
