import{a}from"./chunk-XC62YFCW.js";import"./chunk-EQS7LDZE.js";import"./chunk-XTUGVVCY.js";import"./chunk-QQL4BQAV.js";export{a as PACK_LOOK};
