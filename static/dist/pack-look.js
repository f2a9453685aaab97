import{a}from"./chunk-BTPLQ7O5.js";import"./chunk-XBLVARWS.js";import"./chunk-3DDMSMXD.js";import"./chunk-TWAGATZM.js";export{a as PACK_LOOK};
