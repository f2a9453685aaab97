import{a,b,c,d}from"./chunk-TOA3C7PQ.js";import"./chunk-O3DBDHJU.js";import"./chunk-SIXUBR3A.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
