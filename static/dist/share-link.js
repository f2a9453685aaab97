import{a,b,c,d}from"./chunk-44FVHVQY.js";import"./chunk-E67MORGO.js";import"./chunk-34AXFBID.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
