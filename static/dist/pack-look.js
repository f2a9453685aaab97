import{a}from"./chunk-E25C5G3X.js";import"./chunk-3TGUA7WX.js";import"./chunk-2DX3BTBO.js";import"./chunk-777NYBEV.js";export{a as PACK_LOOK};
