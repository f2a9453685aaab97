import{a}from"./chunk-YR5WMPQT.js";import"./chunk-XB2SKQZ7.js";import"./chunk-OPZSINHL.js";import"./chunk-WNDOGVUC.js";export{a as PACK_LOOK};
