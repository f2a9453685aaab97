import{d as a,e as b,f as c,g as d}from"./chunk-O57SCDUT.js";import"./chunk-VXWOB4IA.js";import"./chunk-UFVMTYTJ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
