import{a}from"./chunk-PG4HTJXM.js";import"./chunk-SOECKY5A.js";import"./chunk-DJUPTYOR.js";import"./chunk-R474XCYL.js";export{a as PACK_LOOK};
