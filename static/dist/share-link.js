import{a,b,c,d}from"./chunk-7ZH7WRSV.js";import"./chunk-RL2LBJ5D.js";import"./chunk-2Z4ARKLJ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
