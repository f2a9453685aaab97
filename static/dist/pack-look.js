import{a}from"./chunk-URLPXD3J.js";import"./chunk-WQIVOFQM.js";import"./chunk-WSK32QKK.js";import"./chunk-KD5V5WKL.js";export{a as PACK_LOOK};
