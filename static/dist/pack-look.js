import{a}from"./chunk-X2D43ZKL.js";import"./chunk-CJZWVKYW.js";import"./chunk-EONE22Z3.js";import"./chunk-3L7DTUUM.js";export{a as PACK_LOOK};
