import{a}from"./chunk-32UFDDWV.js";import"./chunk-OJEZMCCE.js";import"./chunk-M3IQRYBO.js";import"./chunk-DMO47T2H.js";export{a as PACK_LOOK};
