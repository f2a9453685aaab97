import{a}from"./chunk-PUGX6XB2.js";import"./chunk-HYISOVDH.js";import"./chunk-NM3O2X5L.js";import"./chunk-HHHDRDPJ.js";export{a as PACK_LOOK};
