import{a}from"./chunk-6XLLTAYC.js";import"./chunk-C3BMEZOW.js";import"./chunk-W7YSIGXD.js";import"./chunk-4YQNXFUN.js";export{a as PACK_LOOK};
