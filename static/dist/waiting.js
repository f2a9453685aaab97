import{a,b}from"./chunk-FT63OQWF.js";import"./chunk-343FRB2Q.js";import"./chunk-3MBM7TFR.js";export{b as callOffer,a as watchWaiting};
