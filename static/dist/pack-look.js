import{a}from"./chunk-3SD4GRN7.js";import"./chunk-AA3AQIFF.js";import"./chunk-7A63VXEV.js";import"./chunk-24KSH5U2.js";export{a as PACK_LOOK};
