import{a}from"./chunk-VFGDBFN7.js";import"./chunk-PWWXREIL.js";import"./chunk-KX5QARDH.js";import"./chunk-T3VEX5HT.js";export{a as PACK_LOOK};
