import{a}from"./chunk-3TT3BDFG.js";import"./chunk-SYU3NASW.js";import"./chunk-M2YMHPYF.js";import"./chunk-KHMNQKG3.js";export{a as PACK_LOOK};
