import{a}from"./chunk-TN7GYOF4.js";import"./chunk-A2FZXGEE.js";import"./chunk-4737SNT5.js";import"./chunk-E4XEAXZ2.js";export{a as PACK_LOOK};
