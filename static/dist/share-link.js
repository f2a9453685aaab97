import{a,b,c,d}from"./chunk-XBACSKGO.js";import"./chunk-SLP3OLGS.js";import"./chunk-DZMVP5S4.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
