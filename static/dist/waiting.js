import{a,b}from"./chunk-OGSKJDTN.js";import"./chunk-5ULNZPRY.js";import"./chunk-P4MWSXLY.js";export{b as callOffer,a as watchWaiting};
