import{a,b,c,d}from"./chunk-5T4V4WRX.js";import"./chunk-HSSCMAWW.js";import"./chunk-HZIO56JL.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
