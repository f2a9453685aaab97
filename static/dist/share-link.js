import{a,b,c,d}from"./chunk-QADBGII3.js";import"./chunk-VO5V4IHX.js";import"./chunk-44RBZYRP.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
