import{a,b,c,d}from"./chunk-3BZU5WHW.js";import"./chunk-VJQDP2R2.js";import"./chunk-VRGIPUGD.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
