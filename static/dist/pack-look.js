import{a}from"./chunk-WA2S3EEK.js";import"./chunk-OSDEVKKM.js";import"./chunk-TV2VSPM5.js";import"./chunk-JTL5TAYO.js";export{a as PACK_LOOK};
