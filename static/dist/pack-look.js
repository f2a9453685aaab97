import{a}from"./chunk-OU7ZRWA6.js";import"./chunk-GYCXXK46.js";import"./chunk-GTPRYWLH.js";import"./chunk-Z7ZPMPSY.js";export{a as PACK_LOOK};
