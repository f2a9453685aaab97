import{a,b}from"./chunk-NCHMPE7O.js";import"./chunk-JJFSEAE5.js";import"./chunk-5PCUIY5S.js";export{b as callOffer,a as watchWaiting};
