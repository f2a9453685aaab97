import{a}from"./chunk-4C46NGKJ.js";import"./chunk-BJ5OUMUQ.js";import"./chunk-YII5NHEA.js";import"./chunk-GP6EHUHN.js";export{a as PACK_LOOK};
