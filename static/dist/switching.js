import{d as a,e as b,f as c,g as d}from"./chunk-OXSPPJYL.js";import"./chunk-PMQS4O3S.js";import"./chunk-XFS3MGPI.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
