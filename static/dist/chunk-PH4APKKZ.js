import{U as t}from"./chunk-T3VEX5HT.js";function r(e){let n=t(e);return e.join(" ").replace(/@\d+/g,"")+(n?` n=${n}`:"")}export{r as a};
