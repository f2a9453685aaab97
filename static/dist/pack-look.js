import{a}from"./chunk-S7G7O7YK.js";import"./chunk-DHUK3PK4.js";import"./chunk-LE2NI326.js";import"./chunk-GEWJD3G5.js";export{a as PACK_LOOK};
