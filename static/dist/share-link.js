import{a,b,c,d}from"./chunk-WOAB2RGB.js";import"./chunk-OCYZT37J.js";import"./chunk-YWLYMH4G.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
