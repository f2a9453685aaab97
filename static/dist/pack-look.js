import{a}from"./chunk-D4LG3NVF.js";import"./chunk-TC77FMDI.js";import"./chunk-MO3A246D.js";import"./chunk-4QBJO4GC.js";export{a as PACK_LOOK};
