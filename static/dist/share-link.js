import{a,b,c,d}from"./chunk-R5NHRSL2.js";import"./chunk-B7F6GFP7.js";import"./chunk-PVDHEXE5.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
