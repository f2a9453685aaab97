import{a}from"./chunk-BJ4WOCJI.js";import"./chunk-3MILIKJ6.js";import"./chunk-L5ELTZJ4.js";import"./chunk-FL72BVBD.js";export{a as PACK_LOOK};
