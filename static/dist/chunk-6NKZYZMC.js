import{U as t}from"./chunk-RH5K3HJX.js";function r(e){let n=t(e);return e.join(" ").replace(/@\d+/g,"")+(n?` n=${n}`:"")}export{r as a};
