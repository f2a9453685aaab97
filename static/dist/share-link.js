import{a,b,c,d}from"./chunk-H7KRVUSJ.js";import"./chunk-FJQNIAAR.js";import"./chunk-Y7NXB4EP.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
