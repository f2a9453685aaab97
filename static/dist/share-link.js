import{a,b,c,d}from"./chunk-XPMPOBJP.js";import"./chunk-JGXNW5M4.js";import"./chunk-CULT7EAQ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
