import{a}from"./chunk-HVIE2TTH.js";import"./chunk-H4C4SHH5.js";import"./chunk-Z66ABRLW.js";import"./chunk-URECWM44.js";export{a as PACK_LOOK};
