import{a}from"./chunk-4FNMP6OL.js";import"./chunk-AF3MVPP7.js";import"./chunk-XWYL63DR.js";import"./chunk-LLBOZIXS.js";export{a as PACK_LOOK};
