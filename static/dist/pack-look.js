import{a}from"./chunk-PVYJXLWT.js";import"./chunk-OAA5RNGX.js";import"./chunk-O34AFA4T.js";import"./chunk-5QCHOFOO.js";export{a as PACK_LOOK};
