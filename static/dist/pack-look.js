import{a}from"./chunk-5VA3TSDF.js";import"./chunk-I7GTZPZW.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-3MBM7TFR.js";export{a as PACK_LOOK};
