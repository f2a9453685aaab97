import{a}from"./chunk-CECT2A4B.js";import"./chunk-IDAIEIEP.js";import"./chunk-RSTAT5FL.js";import"./chunk-XMU7NM4Z.js";export{a as PACK_LOOK};
