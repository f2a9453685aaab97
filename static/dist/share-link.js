import{a,b,c,d}from"./chunk-ZU6K5M2I.js";import"./chunk-3AAGAGZ6.js";import"./chunk-SE237GZX.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
