import{a}from"./chunk-UMBABZBX.js";import"./chunk-Z3IIFJMK.js";import"./chunk-CHL5HU2Q.js";import"./chunk-QX354AX3.js";export{a as PACK_LOOK};
