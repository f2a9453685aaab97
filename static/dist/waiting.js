import{a,b}from"./chunk-23YXPFWB.js";import"./chunk-HU4NQGLF.js";import"./chunk-IT2NPJFD.js";export{b as callOffer,a as watchWaiting};
