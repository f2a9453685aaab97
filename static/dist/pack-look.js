import{a}from"./chunk-LT2GMSBF.js";import"./chunk-O4KQCIZ3.js";import"./chunk-F3P2JMM5.js";import"./chunk-7CZRXXRX.js";export{a as PACK_LOOK};
