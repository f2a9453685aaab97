import{a,b,c,d}from"./chunk-BX5RLD2N.js";import"./chunk-S3YPQXK5.js";import"./chunk-W5JJFGBY.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
