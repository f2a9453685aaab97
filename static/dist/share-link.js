import{a,b,c,d}from"./chunk-SGIHHLCU.js";import"./chunk-KFGYC7LK.js";import"./chunk-EQ5GGWSM.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
