import{a,b,c,d}from"./chunk-5VNXAU3Q.js";import"./chunk-X5EGZSH5.js";import"./chunk-HZXFIWZP.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
