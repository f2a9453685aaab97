import{U as t}from"./chunk-GEWJD3G5.js";function r(e){let n=t(e);return e.join(" ").replace(/@\d+/g,"")+(n?` n=${n}`:"")}export{r as a};
