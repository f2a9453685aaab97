import{a,b,c,d}from"./chunk-PPXGUOZP.js";import"./chunk-CZAP7MZD.js";import"./chunk-QOGHPZZ5.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
