import{a}from"./chunk-VOICAD35.js";import"./chunk-TX47TGQ3.js";import"./chunk-D6YA46JU.js";import"./chunk-7NF354W7.js";export{a as PACK_LOOK};
