import{a,b,c,d}from"./chunk-K2ROY5MZ.js";import"./chunk-HAWJ2LEE.js";import"./chunk-OZWVWJH7.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
