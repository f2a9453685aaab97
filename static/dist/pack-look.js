import{a}from"./chunk-TZZ7BUEZ.js";import"./chunk-G3F23ZJ7.js";import"./chunk-4JC3T66B.js";import"./chunk-K3CNGYHI.js";export{a as PACK_LOOK};
