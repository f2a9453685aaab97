import{a,b,c,d}from"./chunk-7W4TI4NZ.js";import"./chunk-YXZZNDNA.js";import"./chunk-KZKTNKQU.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
