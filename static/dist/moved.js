import{J as m,O as u,Q as h,V as o,ba as f,ca as i,da as p,ja as l,w as s}from"./chunk-3MBM7TFR.js";var g=6,$=6e5,b=4e3,r,n=!1;async function d(){let e=await fetch("/moved/ticket",{method:"POST"}).catch(()=>null);e?.ok&&(r=await e.json())}function k(e){let t=(e.normalize("NFKC").match(/\d+/g)??[]).slice(0,4).map(Number);return t.length<4||t.some(a=>a>255)?null:new URL(`http://${t.join(".")}:${location.port}`).origin}async function v(e){let t=new AbortController;return setTimeout(()=>t.abort(),b),await fetch(`${e}/moved/here`,{signal:t.signal}).then(w=>w.text()).catch(()=>null)===r?.server}async function y(e){e.preventDefault();let t=k(u("new-address").value);if(c(o("Looking…")),!t||!await v(t))return n&&c("",o("The game is not there. Check the numbers, and your Wi-Fi."));let a=new URLSearchParams({ticket:r?.ticket??"",to:location.pathname+location.search,language:s("language"),theme:s("theme")});location.replace(`${t}/moved?${a}`)}function c(e="",t=""){f(o("Looking for the game"),m`<form class="stack" @submit=${y}>
      <p>${o("Is there a new address on the board? Type it here, and carry on where you were.")}</p>
      <label class="new-address">
        ${o("The address on the board")}
        <span class="row" translate="no">
          <input id="new-address" inputmode="decimal" autocomplete="off" value=${location.hostname} />
          ${location.port&&`:${location.port}`}
        </span>
      </label>
      <button class="primary large">${h("door")}${o("Go there")}</button>
      <p class=${t?"problem":"soft"} role="status">
        ${t||e||o("If it is the same, just wait.")}
      </p>
    </form>`)}function N(){let e=0;d(),setInterval(d,$),setInterval(()=>{e=l()&&!n?e+1:0,n&&!l()&&i(),!(e<g||!r?.ticket)&&(i(),n=!0,p(()=>n=!1),c())},1e3)}export{N as followTheServer};
