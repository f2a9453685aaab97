import{a}from"./chunk-EOBURAVC.js";import"./chunk-H4CAEHSH.js";import"./chunk-5P3A754U.js";import"./chunk-QSNFCO43.js";export{a as PACK_LOOK};
