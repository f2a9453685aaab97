import{a}from"./chunk-F6UW2PON.js";import"./chunk-6OI2CU2Q.js";import"./chunk-I45MNW7R.js";import"./chunk-O5YUUBZY.js";export{a as PACK_LOOK};
