import{a}from"./chunk-BYQ7XK2R.js";import"./chunk-BBJEBKWZ.js";import"./chunk-VUHZUDFJ.js";import"./chunk-GYLZAKI4.js";export{a as PACK_LOOK};
