import{a}from"./chunk-CBP5ZHLR.js";import"./chunk-5OOG26IJ.js";import"./chunk-PWQEHZP2.js";import"./chunk-RH5K3HJX.js";export{a as PACK_LOOK};
