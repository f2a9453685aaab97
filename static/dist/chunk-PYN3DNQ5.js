import{b as S}from"./chunk-PAJGU76L.js";import{a as T}from"./chunk-IEKYLX6B.js";import{a as v,b as x}from"./chunk-IDZ3NJ5E.js";import{a as O}from"./chunk-XTE6XABT.js";import{$ as w,J as l,L as p,O as $,Q as h,V as r,X as y,ba as g,ca as b,da as k,t as d}from"./chunk-3MBM7TFR.js";function f(n,e){let t=!0,a=new S(o);function o(){if(!t)return;let{above:i,path:s}=e();g(n,l`${i}${s?L(s,a):p}`)}return b(),o(),k(()=>t=!1),a.ask("GET"),o}function L(n,e){let t=(e.url??location.origin)+n,a=o=>v(o).select();return l`<div class="row ends">
      <label class="grow"
        >${r("Link")}<input id="shared-link" readonly .value=${t} @focus=${a}
      /></label>
      <button type="button" class="primary" @click=${o=>T(t,o)}>
        ${h("link")}${r("Copy link")}
      </button>
    </div>
    ${e.url?e.chooser():e.known?e.offer():p}`}function F(n,e,t){f(n,()=>({above:l`<p>${t}</p>`,path:e}))}function D(n){let e,t="";async function a(s){let c=await d(s);c.type==="profile"&&(e=c),t=c.type==="error"?c.message:"",n()}function o(s){s.preventDefault(),a({type:"edit_profile",name:$("sender-name").value})}let i=()=>l`<form class="row ends" @submit=${o}>
      <label class="grow"
        >${r("Your name")}<input id="sender-name" maxlength="24" autocomplete="off" @change=${o}
      /></label>
      <button>${r("Rename")}</button>
    </form>`;return a({type:"profile"}),()=>e&&l`<p class="row" role="status">
        ${O(e.face)}<b
          >${r("They will see: “{words}”",{words:r("{name} challenges you",{name:e.name})})}</b
        >
      </p>
      ${e.class_name?p:i()}
      <p role="alert" ?hidden=${!t}>${t}</p>`}var _=n=>y("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",n);function N({pace:n,total:e}){let t={n:n.length,total:e,time:w(n.at(-1)??0)};return l`<p>
    <b>${r("To beat: {n} of {total} in {time}.",t)}</b> ${r("Only first tries on your own count.")}
  </p>`}function R({path:n,game:e,about:t,asChallenge:a=!1}){let o,i,s=f(r("Share"),()=>{let u=[[!1,r("Just the cards")],[!0,r("Challenge a friend")]],B=n&&e?x(r("What to send"),u,a,m):p,{words:C,link:I}=a?c():{words:l`<p>${r("They get the same cards and rules, and no answers.")}</p>`,link:n};return{above:l`${B}${C}`,path:I}});function c(){return o?.type==="error"?{words:l`<p role="alert">${o.message}</p>`}:o?.type!=="challenge"||!i?.()?{words:p}:{words:l`${N(o)}
      <p>
        ${_(o.kept_days)}
        <a href="/challenge?id=${o.challenge}">${r("Watch for results")}</a>
      </p>
      ${i()}`,link:`/challenge?id=${o.challenge}`}}async function m(u){a=u,s(),!(!u||!e||i)&&(i=D(s),o=await d({type:"challenge",game:e,about:t}),s())}m(a)}function H(n,e){let t=D(()=>a()),a=f(r("Share"),()=>({above:l`<p>${_(e)}</p>
      ${t()}`,path:`/challenge?id=${n}`}))}var K=(n,e,t)=>l`<button type="button" @click=${()=>R({game:n,path:e,about:t,asChallenge:!0})}>
    ${h("people")}${r("Challenge a friend")}
  </button>`;export{F as a,R as b,H as c,K as d};
