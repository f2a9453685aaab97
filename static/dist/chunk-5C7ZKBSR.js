var r=(o,t)=>Math.floor((200*o+t)/(2*t));export{r as a};
