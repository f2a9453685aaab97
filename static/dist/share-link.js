import{a,b,c,d}from"./chunk-LATVRG4S.js";import"./chunk-GAM3B72J.js";import"./chunk-QG54W4TZ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
