import{d as a,e as b,f as c,g as d}from"./chunk-OUHEEOIA.js";import"./chunk-6JEUCDD5.js";import"./chunk-NNZI27CA.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
