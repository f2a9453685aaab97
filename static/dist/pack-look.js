import{a}from"./chunk-R3EJVHTE.js";import"./chunk-T3Q3R2ZI.js";import"./chunk-H3O44I2G.js";import"./chunk-4S3SPRSW.js";export{a as PACK_LOOK};
