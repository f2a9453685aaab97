import{a}from"./chunk-IKE6RW5B.js";import"./chunk-V6R66DK5.js";import"./chunk-OI3EI6MW.js";import"./chunk-2CIJEWJR.js";export{a as PACK_LOOK};
