import{a}from"./chunk-5QLPM66W.js";import"./chunk-HKBZ2VBI.js";import"./chunk-XJULGMT5.js";import"./chunk-FWGTMTG5.js";export{a as PACK_LOOK};
