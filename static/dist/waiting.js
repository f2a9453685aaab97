import{a,b}from"./chunk-QZFPLZOI.js";import"./chunk-DGDGSVIR.js";import"./chunk-DNJSGIGW.js";export{b as callOffer,a as watchWaiting};
