import{a}from"./chunk-K2LZKUM4.js";import"./chunk-QC4UKKGL.js";import"./chunk-L6S3YDAH.js";import"./chunk-BRE4F2NQ.js";export{a as PACK_LOOK};
