import{a}from"./chunk-UOPYUUT2.js";import"./chunk-FNSUSYEQ.js";import"./chunk-PTHKJX7K.js";import"./chunk-HBHOGAS5.js";export{a as PACK_LOOK};
