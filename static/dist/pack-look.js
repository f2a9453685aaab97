import{a}from"./chunk-UT7SO3J2.js";import"./chunk-AAQO7OJW.js";import"./chunk-AZGASSBU.js";import"./chunk-UZYLQOZ4.js";export{a as PACK_LOOK};
