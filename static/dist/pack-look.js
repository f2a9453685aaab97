import{a}from"./chunk-EU5SKLQW.js";import"./chunk-JHCONJJM.js";import"./chunk-F5RJFR2Q.js";import"./chunk-AYEXDGAO.js";export{a as PACK_LOOK};
