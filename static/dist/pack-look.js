import{a}from"./chunk-QVBGPJPF.js";import"./chunk-GUUQ42SV.js";import"./chunk-KDYKZYX6.js";import"./chunk-PC2IFOJH.js";export{a as PACK_LOOK};
