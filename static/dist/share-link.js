import{a,b,c,d}from"./chunk-AIRYHSBE.js";import"./chunk-V3ROTEBM.js";import"./chunk-RCEFLCHJ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
