import{a}from"./chunk-4B3BPJXS.js";import"./chunk-BEXSJLHD.js";import"./chunk-ITZAARWV.js";import"./chunk-AT3S2N6N.js";export{a as PACK_LOOK};
