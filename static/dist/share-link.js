import{a,b,c,d}from"./chunk-M4TBE3JU.js";import"./chunk-CIEFEG2K.js";import"./chunk-3ENU77DZ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
