import{a}from"./chunk-PNU7APPS.js";import"./chunk-MOFUQQU4.js";import"./chunk-WVGM7E5K.js";import"./chunk-YK4TNVF7.js";export{a as PACK_LOOK};
