import{a}from"./chunk-KL6YQDT3.js";import"./chunk-T3CIMSIH.js";import"./chunk-VMH5NLA5.js";import"./chunk-RDIOODNA.js";export{a as PACK_LOOK};
