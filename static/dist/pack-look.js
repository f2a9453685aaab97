import{a}from"./chunk-2JTETGEO.js";import"./chunk-M743WV7X.js";import"./chunk-57ECL5VI.js";import"./chunk-Z7DIMVU5.js";export{a as PACK_LOOK};
