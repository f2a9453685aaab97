import{a,b,c,d}from"./chunk-VCTCSJEP.js";import"./chunk-IIO7QXPX.js";import"./chunk-WAIPFGJN.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
