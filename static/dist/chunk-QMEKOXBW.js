function c(e){let n=e.join(" "),t=n.match(/@(\d+)/)?.[1];return n.replace(/@\d+/g,"")+(t?` n=${t}`:"")}export{c as a};
