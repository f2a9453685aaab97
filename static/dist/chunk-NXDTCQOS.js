import{T as t}from"./chunk-7NF354W7.js";function r(e){let n=t(e);return e.join(" ").replace(/@\d+/g,"")+(n?` n=${n}`:"")}export{r as a};
