import{a}from"./chunk-WU4ZTY4O.js";import"./chunk-2B327ZNY.js";import"./chunk-PE5XCKLW.js";import"./chunk-MOXG2WX5.js";export{a as PACK_LOOK};
