import{a}from"./chunk-MRLBD2LW.js";import"./chunk-KZEPOYBJ.js";import"./chunk-XMWB3JLH.js";import"./chunk-32X6GPT3.js";export{a as PACK_LOOK};
