import{a}from"./chunk-7SK2GWBB.js";import"./chunk-YO7EIWNU.js";import"./chunk-B7GVIVEK.js";import"./chunk-HYXVWKTW.js";export{a as PACK_LOOK};
