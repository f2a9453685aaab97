import{a}from"./chunk-AMSZNLU7.js";import"./chunk-AOSAI2JY.js";import"./chunk-Y67X5XSV.js";import"./chunk-VDZA2OWV.js";export{a as PACK_LOOK};
