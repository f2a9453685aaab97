import{a,b}from"./chunk-Z2M7SKW3.js";import"./chunk-V4ADWQYI.js";import"./chunk-FL72BVBD.js";export{b as callOffer,a as watchWaiting};
