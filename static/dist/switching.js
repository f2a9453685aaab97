import{d as a,e as b,f as c,g as d}from"./chunk-JKOM2BCM.js";import"./chunk-XXTAX3WO.js";import"./chunk-TAZSNCR7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
