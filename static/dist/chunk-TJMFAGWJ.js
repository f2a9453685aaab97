import{b as S}from"./chunk-KSJ37C5B.js";import{a as T}from"./chunk-3YJTPQO4.js";import{a as v,b as x}from"./chunk-FAUTCFQP.js";import{a as O}from"./chunk-FFYGJPOJ.js";import{J as s,L as p,O as y,Q as f,U as r,W as $,_ as w,aa as b,ba as g,ca as k,t as d}from"./chunk-7H5E4AG3.js";function h(n,e){let t=!0,a=new S(o);function o(){if(!t)return;let{above:i,path:l}=e();b(n,s`${i}${l?L(l,a):p}`)}return g(),o(),k(()=>t=!1),a.ask("GET"),o}function L(n,e){let t=(e.url??location.origin)+n,a=o=>v(o).select();return s`<div class="row ends">
      <label class="grow"
        >${r("Link")}<input id="shared-link" readonly .value=${t} @focus=${a}
      /></label>
      <button type="button" class="primary" @click=${o=>T(t,o)}>
        ${f("link")}${r("Copy link")}
      </button>
    </div>
    ${e.url?e.chooser():e.known?e.offer():p}`}function F(n,e,t){h(n,()=>({above:s`<p>${t}</p>`,path:e}))}function D(n){let e,t="";async function a(l){let c=await d(l);c.type==="profile"&&(e=c),t=c.type==="error"?c.message:"",n()}function o(l){l.preventDefault(),a({type:"edit_profile",name:y("sender-name").value})}let i=()=>s`<form class="row ends" @submit=${o}>
      <label class="grow"
        >${r("Your name")}<input id="sender-name" maxlength="24" autocomplete="off" @change=${o}
      /></label>
      <button>${r("Rename")}</button>
    </form>`;return a({type:"profile"}),()=>e&&s`<p class="row" role="status">
        ${O(e.face)}<b
          >${r("They will see: “{words}”",{words:r("{name} challenges you",{name:e.name})})}</b
        >
      </p>
      ${e.class_name?p:i()}
      <p role="alert" ?hidden=${!t}>${t}</p>`}var _=n=>$("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",n);function N({pace:n,total:e}){let t={n:n.length,total:e,time:w(n.at(-1)??0)};return s`<p>
    <b>${r("To beat: {n} of {total} in {time}.",t)}</b> ${r("Only first tries on your own count.")}
  </p>`}function R({path:n,game:e,about:t,asChallenge:a=!1}){let o,i,l=h(r("Share"),()=>{let u=[[!1,r("Just the cards")],[!0,r("Challenge a friend")]],B=n&&e?x(r("What to send"),u,a,m):p,{words:C,link:I}=a?c():{words:s`<p>${r("They get the same cards and rules, and no answers.")}</p>`,link:n};return{above:s`${B}${C}`,path:I}});function c(){return o?.type==="error"?{words:s`<p role="alert">${o.message}</p>`}:o?.type!=="challenge"||!i?.()?{words:p}:{words:s`${N(o)}
      <p>${_(o.kept_days)}</p>
      ${i()}`,link:`/challenge?id=${o.challenge}`}}async function m(u){a=u,l(),!(!u||!e||i)&&(i=D(l),o=await d({type:"challenge",game:e,about:t}),l())}m(a)}function H(n,e){let t=D(()=>a()),a=h(r("Share"),()=>({above:s`<p>${_(e)}</p>
      ${t()}`,path:`/challenge?id=${n}`}))}var K=(n,e,t)=>s`<button type="button" @click=${()=>R({game:n,path:e,about:t,asChallenge:!0})}>
    ${f("people")}${r("Challenge a friend")}
  </button>`;export{F as a,R as b,H as c,K as d};
