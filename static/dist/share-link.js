import{a,b,c,d}from"./chunk-XHKUKSBK.js";import"./chunk-ZULLTCHZ.js";import"./chunk-6UIMLLJK.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
