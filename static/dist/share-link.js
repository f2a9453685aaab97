import{a,b,c,d}from"./chunk-OLGEP5SO.js";import"./chunk-I75WUHGE.js";import"./chunk-KWKEPYAV.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
