import{a,b,c,d}from"./chunk-W6JOPJJF.js";import"./chunk-2D3Z3BRQ.js";import"./chunk-Y5XXWQ6P.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
