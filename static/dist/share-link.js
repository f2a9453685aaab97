import{a,b,c,d}from"./chunk-RFSTRNYT.js";import"./chunk-BCYAOMIQ.js";import"./chunk-IHECSB3E.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
