import{a}from"./chunk-FY2AGUIQ.js";import"./chunk-UJHF5P4Q.js";import"./chunk-IT7M7OAF.js";import"./chunk-P4MWSXLY.js";export{a as PACK_LOOK};
