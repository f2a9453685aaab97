import{a}from"./chunk-U64LSZ3X.js";import"./chunk-BCAVDAHD.js";import"./chunk-LWW56SLI.js";import"./chunk-P3UGCEK5.js";export{a as PACK_LOOK};
