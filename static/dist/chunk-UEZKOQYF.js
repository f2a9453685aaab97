import{b as T}from"./chunk-SA63Y6N6.js";import{a as O}from"./chunk-4ZJ2XIDC.js";import{a as x}from"./chunk-CHB6PRDU.js";import{B as y,E as $,G as w,H as b,Ha as h,I as g,V as k,W as v,q as a,s as p,v as m,x as d,z as r}from"./chunk-DKGESKRC.js";function f(t,e){let n=!0,o=new T(s);function s(){if(!n)return;let{above:i,path:l}=e();w(t,a`${i}${l?I(l,o):p}`)}return b(),s(),g(()=>n=!1),o.ask("GET"),s}function I(t,e){let n=(e.url??location.origin)+t,o=s=>k(s).select();return a`<div class="row ends">
      <label class="grow"
        >${r("Link")}<input id="shared-link" readonly .value=${n} @focus=${o}
      /></label>
      <button type="button" class="primary" @click=${s=>O(n,s)}>
        ${d("link")}${r("Copy link")}
      </button>
    </div>
    ${e.url?e.chooser():e.known?e.offer():p}`}function A(t,e,n){f(t,()=>({above:a`<p>${n}</p>`,path:e}))}function S(t){let e,n="";async function o(l){let c=await h(l);c.type==="profile"&&(e=c),n=c.type==="error"?c.message:"",t()}function s(l){l.preventDefault(),o({type:"edit_profile",name:m("sender-name").value})}let i=()=>a`<form class="row ends" @submit=${s}>
      <label class="grow"
        >${r("Your name")}<input id="sender-name" maxlength="24" autocomplete="off"
      /></label>
      <button>${r("Rename")}</button>
    </form>`;return o({type:"profile"}),()=>e&&a`<p class="row" role="status">
        ${x(e.face)}<b
          >${r("They will see: “{words}”",{words:r("{name} challenges you",{name:e.name})})}</b
        >
      </p>
      ${e.class_name?p:i()}
      <p role="alert" ?hidden=${!n}>${n}</p>`}var D=t=>y("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",t),L=({pace:t,total:e})=>a`<p>
    <b
      >${r("To beat: {n} of {total} in {time}.",{n:t.length,total:e,time:$(t.at(-1)??0)})}</b
    >
    ${r("Only first tries with no hint count.")}
  </p>`;function N({path:t,game:e,asChallenge:n=!1}){let o,s,i=f(r("Share"),()=>{let u=[[!1,r("Just the cards")],[!0,r("Challenge a friend")]],_=t&&e?v(r("What to send"),u,n,c):p,{words:B,link:C}=n?l():{words:a`<p>${r("They get the same cards and rules, and no answers.")}</p>`,link:t};return{above:a`${_}${B}`,path:C}});function l(){return o?.type==="error"?{words:a`<p role="alert">${o.message}</p>`}:o?.type!=="challenge"?{words:p}:{words:a`${L(o)}
      <p>${D(o.kept_days)}</p>
      ${s?.()}`,link:`/challenge?id=${o.challenge}`}}async function c(u){n=u,i(),!(!u||!e||s)&&(s=S(i),o=await h({type:"challenge",game:e}),i())}c(n)}function F(t,e){let n=S(()=>o()),o=f(r("Share"),()=>({above:a`<p>${D(e)}</p>
      ${n()}`,path:`/challenge?id=${t}`}))}var H=(t,e)=>a`<button type="button" @click=${()=>N({game:t,path:e,asChallenge:!0})}>
    ${d("people")}${r("Challenge a friend")}
  </button>`;export{A as a,N as b,F as c,H as d};
