import{a,b,c,d}from"./chunk-DAPW6M2I.js";import"./chunk-RZEVJ5PC.js";import"./chunk-O37KUI7Q.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
