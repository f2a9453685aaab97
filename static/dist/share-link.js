import{a,b,c,d}from"./chunk-DXVYK22R.js";import"./chunk-HBT6IUTO.js";import"./chunk-44GOVIF3.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
