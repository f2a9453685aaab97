import{b as T}from"./chunk-JGPDLDZA.js";import{a as O}from"./chunk-3KS5KWEK.js";import{a as x}from"./chunk-YRCGJ5OR.js";import{B as y,E as $,G as w,H as b,Ha as h,I as g,V as k,W as v,q as l,s as p,v as m,x as d,z as r}from"./chunk-BMOMZOHI.js";function f(t,e){let n=!0,o=new T(a);function a(){if(!n)return;let{above:i,path:s}=e();w(t,l`${i}${s?I(s,o):p}`)}return b(),a(),g(()=>n=!1),o.ask("GET"),a}function I(t,e){let n=(e.url??location.origin)+t,o=a=>k(a).select();return l`<div class="row ends">
      <label class="grow"
        >${r("Link")}<input id="shared-link" readonly .value=${n} @focus=${o}
      /></label>
      <button type="button" class="primary" @click=${a=>O(n,a)}>
        ${d("link")}${r("Copy link")}
      </button>
    </div>
    ${e.url?e.chooser():e.known?e.offer():p}`}function A(t,e,n){f(t,()=>({above:l`<p>${n}</p>`,path:e}))}function S(t){let e,n="";async function o(s){let c=await h(s);c.type==="profile"&&(e=c),n=c.type==="error"?c.message:"",t()}function a(s){s.preventDefault(),o({type:"edit_profile",name:m("sender-name").value})}let i=()=>l`<form class="row ends" @submit=${a}>
      <label class="grow"
        >${r("Your name")}<input id="sender-name" maxlength="24" autocomplete="off"
      /></label>
      <button>${r("Rename")}</button>
    </form>`;return o({type:"profile"}),()=>e&&l`<p class="row" role="status">
        ${x(e.face)}<b>${r("They will see: “{name} challenges you”",{name:e.name})}</b>
      </p>
      ${e.class_name?p:i()}
      <p role="alert" ?hidden=${!n}>${n}</p>`}var D=t=>y("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",t),L=({pace:t,total:e})=>l`<p>
    <b
      >${r("To beat: {n} of {total} in {time}.",{n:t.length,total:e,time:$(t.at(-1)??0)})}</b
    >
    ${r("Only first tries with no hint count.")}
  </p>`;function N({path:t,game:e,asChallenge:n=!1}){let o,a,i=f(r("Share"),()=>{let u=[[!1,r("Just the cards")],[!0,r("Challenge a friend")]],_=t&&e?v(r("What to send"),u,n,c):p,{words:B,link:C}=n?s():{words:l`<p>${r("They get the same cards and rules, and no answers.")}</p>`,link:t};return{above:l`${_}${B}`,path:C}});function s(){return o?.type==="error"?{words:l`<p role="alert">${o.message}</p>`}:o?.type!=="challenge"?{words:p}:{words:l`${L(o)}
      <p>${D(o.kept_days)}</p>
      ${a?.()}`,link:`/challenge?id=${o.challenge}`}}async function c(u){n=u,i(),!(!u||!e||a)&&(a=S(i),o=await h({type:"challenge",game:e}),i())}c(n)}function F(t,e){let n=S(()=>o()),o=f(r("Share"),()=>({above:l`<p>${D(e)}</p>
      ${n()}`,path:`/challenge?id=${t}`}))}var H=(t,e)=>l`<button type="button" @click=${()=>N({game:t,path:e,asChallenge:!0})}>
    ${d("people")}${r("Challenge a friend")}
  </button>`;export{A as a,N as b,F as c,H as d};
