import{a as y}from"./chunk-PMQS4O3S.js";import{A as r,C as u,F as $,H as f,K as e,R as m,S as w,T as k,Ua as v,o as p,q as g}from"./chunk-XFS3MGPI.js";var S=()=>({otter:e("Otter"),panda:e("Panda"),falcon:e("Falcon"),dolphin:e("Dolphin"),tiger:e("Tiger"),koala:e("Koala"),penguin:e("Penguin"),owl:e("Owl"),lion:e("Lion"),lynx:e("Lynx"),robin:e("Robin"),squirrel:e("Squirrel"),gecko:e("Gecko"),toucan:e("Toucan"),zebra:e("Zebra"),puma:e("Puma"),heron:e("Heron"),badger:e("Badger"),swan:e("Swan"),hedgehog:e("Hedgehog")});function x(t,o){let n=Object.entries(S()).map(([i,a])=>r`<button
        type="button"
        aria-label=${a}
        aria-pressed=${i===t}
        @click=${()=>o(i)}
      >
        ${y(i)}
      </button>`);return r`<fieldset>
    <legend>${e("Face")}</legend>
    <div class="faces">${n}</div>
  </fieldset>`}var _=3e4;function T(t,o){let[n,i,a]=["",0,!0],l=s=>{n=s,a&&c()};async function b(){let s=await p({type:"profile"});s.type==="profile"&&l(s.key),clearTimeout(i),i=setTimeout(()=>l(""),_)}function c(){let s=r`<a class="button primary" target="_blank" href="/classes/${t}/key">
      ${f("print")}${e("Print your key")}
    </a>`,O=e("Only this key brings your classes back after you sign out, switch player or clear the browser. Keep it where pupils cannot find it.");m(e("Your key"),r`<p>${O}</p>
        <p class="teachers-key" translate="no" aria-live="polite">${n||"•••-•••-•••-•••-•••"}</p>
        <div class="row">
          ${t?s:u}
          <button type="button" @click=${n?()=>l(""):b}>
            ${n?e("Hide it"):e("Show it for 30 seconds")}
          </button>
          ${o?r`<button type="button" @click=${o.run}>${o.label}</button>`:u}
        </div>`)}w(),c(),k(()=>a=!1)}async function d(t){if(!("teacher"in document.body.dataset))return t();let o=await p({type:"classes"});T(o.type==="classes"?o.classes[0]?.id:void 0,{label:e("I have it: go on"),run:t})}function D(t){v(),t&&history.replaceState(null,"",t),location.reload()}async function P(t,o){let n=await p(t);if(n.type==="error")return n.message;D(o)}function N(t){d(async()=>{let o=await P({type:"switch_profile",profile:t});o&&m(e("Who is playing?"),r`<p class="problem">${o}</p>`)})}function h(t,o){let n=!1,i=async a=>{if(a.preventDefault(),n)return;n=!0;let l=$("new-name").value.trim()||null;for(let s of["taught","shown-drag"])g(s,"");let b=location.pathname.startsWith("/join/")?void 0:"/",c=await P({type:"add_profile",name:l,face:t},b);c&&h(t,c)};m(e("New player"),r`<form class="stack" @submit=${i}>
      <label>${e("Nickname, if you like")}<input id="new-name" maxlength="24" autocomplete="off" /></label>
      ${x(t,a=>h(a))}
      ${o?r`<p class="problem" role="alert">${o}</p>`:u}
      <p class="soft">${e("Everyone else on this device keeps their progress.")}</p>
      <button class="primary large">${e("Start")}</button>
    </form>`)}function Q(t){let o=t.map(({id:n,name:i,face:a})=>r`<button type="button" @click=${()=>N(n)}>
        ${y(a)}<bdi translate="no">${i}</bdi>
      </button>`);return r`<fieldset>
    <legend>${e("Somebody else?")}</legend>
    <div class="choices players">
      ${o}
      <button type="button" @click=${()=>d(()=>h(null))}>
        ${f("plus")}${e("New player")}
      </button>
    </div>
  </fieldset>`}export{x as a,T as b,d as c,D as d,P as e,N as f,Q as g};
