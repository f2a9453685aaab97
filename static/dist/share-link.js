import{a,b,c,d}from"./chunk-NOWBITBQ.js";import"./chunk-2HKBW4LN.js";import"./chunk-QAORHHB5.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
