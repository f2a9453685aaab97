import{a,b,c,d}from"./chunk-B4N6F574.js";import"./chunk-SUMLBHU6.js";import"./chunk-WFX6F2GN.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
