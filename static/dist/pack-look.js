import{a}from"./chunk-BHV62FTR.js";import"./chunk-OATWSBFZ.js";import"./chunk-PFUWGZ6W.js";import"./chunk-ZGPYKCBQ.js";export{a as PACK_LOOK};
