import{a}from"./chunk-6KPKO364.js";import"./chunk-TZG474YD.js";import"./chunk-3XM6ABMY.js";import"./chunk-5LYTKPS4.js";export{a as PACK_LOOK};
