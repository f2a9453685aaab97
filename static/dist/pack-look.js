import{a}from"./chunk-4HYSSLLE.js";import"./chunk-UALRSY2R.js";import"./chunk-6IOI67QY.js";import"./chunk-PERJZZPU.js";export{a as PACK_LOOK};
