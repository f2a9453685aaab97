import{a}from"./chunk-XSXAVAQL.js";import"./chunk-SEMFNXCX.js";import"./chunk-VW36WBKM.js";import"./chunk-BJAWJ4WP.js";export{a as PACK_LOOK};
