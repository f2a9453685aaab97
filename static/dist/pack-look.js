import{a}from"./chunk-F3TYQGNA.js";import"./chunk-5R42GBOK.js";import"./chunk-UWLZRNIA.js";import"./chunk-MUCCO7E6.js";export{a as PACK_LOOK};
