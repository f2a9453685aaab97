import{a,b,c,d}from"./chunk-GI7MEVGM.js";import"./chunk-M6GBDWWU.js";import"./chunk-7GFJWWJB.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
