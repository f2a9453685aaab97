import{U as t}from"./chunk-VDZA2OWV.js";function r(e){let n=t(e);return e.join(" ").replace(/@\d+/g,"")+(n?` n=${n}`:"")}export{r as a};
