import{a,b,c,d}from"./chunk-IKZK3UXZ.js";import"./chunk-UTBPB5BR.js";import"./chunk-FQ72LLBD.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
