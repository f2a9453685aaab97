import{a}from"./chunk-54OIT2GT.js";import"./chunk-WJ5ECHJA.js";import"./chunk-HGZZRZ3M.js";import"./chunk-I7XFHOGP.js";export{a as PACK_LOOK};
