import{a,b,c,d}from"./chunk-4D5HZDQX.js";import"./chunk-F7G4A65O.js";import"./chunk-GSL72YJI.js";export{b as challengeAFriend,d as challengeButton,c as showChallengeLink,a as showLink};
