import{a}from"./chunk-X24U66LU.js";import"./chunk-SGOU6B5J.js";import"./chunk-IKEXDRRM.js";import"./chunk-ZLPI7VSC.js";export{a as PACK_LOOK};
