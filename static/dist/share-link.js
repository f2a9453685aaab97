import{a,b,c,d}from"./chunk-IUYAIZER.js";import"./chunk-TIQEVRJH.js";import"./chunk-VDHNU4SU.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
