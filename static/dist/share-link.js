import{a,b,c,d}from"./chunk-TUWLWDQA.js";import"./chunk-UVKZT2FE.js";import"./chunk-FMOYS5SQ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
