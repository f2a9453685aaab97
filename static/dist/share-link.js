import{a,b,c,d}from"./chunk-WSANZ5U4.js";import"./chunk-Y65O7PGR.js";import"./chunk-YHEJHK6M.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
