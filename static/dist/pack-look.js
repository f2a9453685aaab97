import{a}from"./chunk-2GT4UBJT.js";import"./chunk-6IMQG2ZI.js";import"./chunk-FA5ZBSSX.js";import"./chunk-FCA37FL7.js";export{a as PACK_LOOK};
