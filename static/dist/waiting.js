import{a,b}from"./chunk-4YTWOFYK.js";import"./chunk-DH6WMGBR.js";import"./chunk-XMU7NM4Z.js";export{b as callOffer,a as watchWaiting};
