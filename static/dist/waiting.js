import{a,b}from"./chunk-ZLSTTDI6.js";import"./chunk-UL4RCPKT.js";import"./chunk-WNDOGVUC.js";export{b as callOffer,a as watchWaiting};
