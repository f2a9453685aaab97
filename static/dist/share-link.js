import{a,b,c,d}from"./chunk-JHAIHSVO.js";import"./chunk-I5I2IXL2.js";import"./chunk-35XB3GQH.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
