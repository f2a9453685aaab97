import{b as S}from"./chunk-HOEUJHOY.js";import{a as T}from"./chunk-R5KVGSLH.js";import{a as O}from"./chunk-WGUDYNXJ.js";import{A as a,C as p,F as y,H as h,K as r,M as $,P as w,R as b,S as g,T as k,aa as v,ba as x,o as d}from"./chunk-2TT4XGSU.js";function f(t,e){let n=!0,s=new S(o);function o(){if(!n)return;let{above:i,path:l}=e();b(t,a`${i}${l?L(l,s):p}`)}return g(),o(),k(()=>n=!1),s.ask("GET"),o}function L(t,e){let n=(e.url??location.origin)+t,s=o=>v(o).select();return a`<div class="row ends">
      <label class="grow"
        >${r("Link")}<input id="shared-link" readonly .value=${n} @focus=${s}
      /></label>
      <button type="button" class="primary" @click=${o=>T(n,o)}>
        ${h("link")}${r("Copy link")}
      </button>
    </div>
    ${e.url?e.chooser():e.known?e.offer():p}`}function F(t,e,n){f(t,()=>({above:a`<p>${n}</p>`,path:e}))}function D(t){let e,n="";async function s(l){let c=await d(l);c.type==="profile"&&(e=c),n=c.type==="error"?c.message:"",t()}function o(l){l.preventDefault(),s({type:"edit_profile",name:y("sender-name").value})}let i=()=>a`<form class="row ends" @submit=${o}>
      <label class="grow"
        >${r("Your name")}<input id="sender-name" maxlength="24" autocomplete="off"
      /></label>
      <button>${r("Rename")}</button>
    </form>`;return s({type:"profile"}),()=>e&&a`<p class="row" role="status">
        ${O(e.face)}<b
          >${r("They will see: “{words}”",{words:r("{name} challenges you",{name:e.name})})}</b
        >
      </p>
      ${e.class_name?p:i()}
      <p role="alert" ?hidden=${!n}>${n}</p>`}var _=t=>$("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",t);function N({pace:t,total:e}){let n={n:t.length,total:e,time:w(t.at(-1)??0)};return a`<p>
    <b>${r("To beat: {n} of {total} in {time}.",n)}</b> ${r("Only first tries with no hint count.")}
  </p>`}function R({path:t,game:e,about:n,asChallenge:s=!1}){let o,i,l=f(r("Share"),()=>{let u=[[!1,r("Just the cards")],[!0,r("Challenge a friend")]],B=t&&e?x(r("What to send"),u,s,m):p,{words:C,link:I}=s?c():{words:a`<p>${r("They get the same cards and rules, and no answers.")}</p>`,link:t};return{above:a`${B}${C}`,path:I}});function c(){return o?.type==="error"?{words:a`<p role="alert">${o.message}</p>`}:o?.type!=="challenge"||!i?.()?{words:p}:{words:a`${N(o)}
      <p>${_(o.kept_days)}</p>
      ${i()}`,link:`/challenge?id=${o.challenge}`}}async function m(u){s=u,l(),!(!u||!e||i)&&(i=D(l),o=await d({type:"challenge",game:e,about:n}),l())}m(s)}function H(t,e){let n=D(()=>s()),s=f(r("Share"),()=>({above:a`<p>${_(e)}</p>
      ${n()}`,path:`/challenge?id=${t}`}))}var K=(t,e,n)=>a`<button type="button" @click=${()=>R({game:t,path:e,about:n,asChallenge:!0})}>
    ${h("people")}${r("Challenge a friend")}
  </button>`;export{F as a,R as b,H as c,K as d};
