import{b as T}from"./chunk-2P6QOGLD.js";import{a as O}from"./chunk-FCZ4FGU7.js";import{a as x}from"./chunk-5DHSQKXN.js";import{B as y,E as $,G as w,H as b,Ha as h,I as g,V as k,W as v,q as a,s as p,v as m,x as d,z as r}from"./chunk-XD7IIZB5.js";function f(n,e){let t=!0,o=new T(s);function s(){if(!t)return;let{above:i,path:l}=e();w(n,a`${i}${l?I(l,o):p}`)}return b(),s(),g(()=>t=!1),o.ask("GET"),s}function I(n,e){let t=(e.url??location.origin)+n,o=s=>k(s).select();return a`<div class="row ends">
      <label class="grow"
        >${r("Link")}<input id="shared-link" readonly .value=${t} @focus=${o}
      /></label>
      <button type="button" class="primary" @click=${s=>O(t,s)}>
        ${d("link")}${r("Copy link")}
      </button>
    </div>
    ${e.url?e.chooser():e.known?e.offer():p}`}function A(n,e,t){f(n,()=>({above:a`<p>${t}</p>`,path:e}))}function S(n){let e,t="";async function o(l){let c=await h(l);c.type==="profile"&&(e=c),t=c.type==="error"?c.message:"",n()}function s(l){l.preventDefault(),o({type:"edit_profile",name:m("sender-name").value})}let i=()=>a`<form class="row ends" @submit=${s}>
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
      <p role="alert" ?hidden=${!t}>${t}</p>`}var D=n=>y("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",n);function L({pace:n,total:e}){let t={n:n.length,total:e,time:$(n.at(-1)??0)};return a`<p>
    <b>${r("To beat: {n} of {total} in {time}.",t)}</b> ${r("Only first tries with no hint count.")}
  </p>`}function N({path:n,game:e,asChallenge:t=!1}){let o,s,i=f(r("Share"),()=>{let u=[[!1,r("Just the cards")],[!0,r("Challenge a friend")]],_=n&&e?v(r("What to send"),u,t,c):p,{words:B,link:C}=t?l():{words:a`<p>${r("They get the same cards and rules, and no answers.")}</p>`,link:n};return{above:a`${_}${B}`,path:C}});function l(){return o?.type==="error"?{words:a`<p role="alert">${o.message}</p>`}:o?.type!=="challenge"||!s?.()?{words:p}:{words:a`${L(o)}
      <p>${D(o.kept_days)}</p>
      ${s()}`,link:`/challenge?id=${o.challenge}`}}async function c(u){t=u,i(),!(!u||!e||s)&&(s=S(i),o=await h({type:"challenge",game:e}),i())}c(t)}function F(n,e){let t=S(()=>o()),o=f(r("Share"),()=>({above:a`<p>${D(e)}</p>
      ${t()}`,path:`/challenge?id=${n}`}))}var H=(n,e)=>a`<button type="button" @click=${()=>N({game:n,path:e,asChallenge:!0})}>
    ${d("people")}${r("Challenge a friend")}
  </button>`;export{A as a,N as b,F as c,H as d};
