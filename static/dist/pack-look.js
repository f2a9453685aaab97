import{a}from"./chunk-DAIRBNFN.js";import"./chunk-7XBPJZST.js";import"./chunk-5IFAFGRB.js";import"./chunk-W7H3VVIL.js";export{a as PACK_LOOK};
