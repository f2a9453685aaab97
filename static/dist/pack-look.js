import{a}from"./chunk-UYQYOFZZ.js";import"./chunk-EHPSK2AJ.js";import"./chunk-R6FUWGMB.js";import"./chunk-AGRIYKXZ.js";export{a as PACK_LOOK};
