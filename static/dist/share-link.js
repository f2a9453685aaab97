import{a,b,c,d}from"./chunk-DAUM4XZH.js";import"./chunk-3C576CHX.js";import"./chunk-UFVMTYTJ.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
