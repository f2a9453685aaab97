import{a,b}from"./chunk-S6ON2A3U.js";import"./chunk-3AEK6DSL.js";import"./chunk-PVRAYHBL.js";export{b as callOffer,a as watchWaiting};
