import{a,b,c,d}from"./chunk-XEEBOAP4.js";import"./chunk-ICOKWULG.js";import"./chunk-LYZOXEFX.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
