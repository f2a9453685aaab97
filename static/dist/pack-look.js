import{a}from"./chunk-UWSXS3BT.js";import"./chunk-B4N43VIW.js";import"./chunk-K7QOYASJ.js";import"./chunk-HAIK35XS.js";export{a as PACK_LOOK};
