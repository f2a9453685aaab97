import{a}from"./chunk-ET73N5ZO.js";import"./chunk-TCHYYJ6K.js";import"./chunk-PKIN3LFU.js";import"./chunk-FWLNNR56.js";export{a as PACK_LOOK};
