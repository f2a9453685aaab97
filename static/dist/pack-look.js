import{a}from"./chunk-BEXERM5J.js";import"./chunk-I7I55XIN.js";import"./chunk-MSLCW2QO.js";import"./chunk-BWYXF6AK.js";export{a as PACK_LOOK};
