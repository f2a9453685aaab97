import{a,b,c,d}from"./chunk-G4FXOX4I.js";import"./chunk-LD67Q5PH.js";import"./chunk-U7DLJJJ7.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
