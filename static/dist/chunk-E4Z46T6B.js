import{a as b}from"./chunk-XTE6XABT.js";import{J as r,L as m,O as $,Q as f,V as e,ba as y,ca as w,da as k,ib as v,t as u,v as g}from"./chunk-3MBM7TFR.js";var S=()=>({otter:e("Otter"),panda:e("Panda"),falcon:e("Falcon"),dolphin:e("Dolphin"),tiger:e("Tiger"),koala:e("Koala"),penguin:e("Penguin"),owl:e("Owl"),lion:e("Lion"),lynx:e("Lynx"),robin:e("Robin"),squirrel:e("Squirrel"),gecko:e("Gecko"),toucan:e("Toucan"),zebra:e("Zebra"),puma:e("Puma"),heron:e("Heron"),badger:e("Badger"),swan:e("Swan"),hedgehog:e("Hedgehog")});function x(t,o){let n=t?.split("-")[0],s=i=>t&&i===n?t:i,a=Object.entries(S()).map(([i,c])=>r`<button
        type="button"
        aria-label=${c}
        aria-pressed=${i===n}
        @click=${()=>o(s(i))}
      >
        ${b(s(i))}
      </button>`);return r`<fieldset>
    <legend>${e("Face")}</legend>
    <div class="faces">${a}</div>
  </fieldset>`}var _=3e4;function T(t,o){let[n,s,a]=["",0,!0],i=l=>{n=l,a&&p()};async function c(){let l=await u({type:"profile"});l.type==="profile"&&i(l.key),clearTimeout(s),s=setTimeout(()=>i(""),_)}function p(){let l=r`<a class="button primary" target="_blank" href="/classes/${t}/key">
      ${f("print")}${e("Print your key")}
    </a>`,O=e("Only this key brings your classes back after you sign out, switch player or clear the browser. Keep it where pupils cannot find it.");y(e("Your key"),r`<p>${O}</p>
        <p class="teachers-key" translate="no" aria-live="polite">${n||"•••-•••-•••-•••-•••"}</p>
        <div class="row">
          ${t?l:m}
          <button type="button" @click=${n?()=>i(""):c}>
            ${n?e("Hide it"):e("Show it for 30 seconds")}
          </button>
          ${o?r`<button type="button" @click=${o.run}>${o.label}</button>`:m}
        </div>`)}w(),p(),k(()=>a=!1)}async function d(t){if(!("teacher"in document.body.dataset))return t();let o=await u({type:"classes"});T(o.type==="classes"?o.classes[0]?.id:void 0,{label:e("I have it: go on"),run:t})}function D(t){v(),t&&history.replaceState(null,"",t),location.reload()}async function P(t,o){let n=await u(t);if(n.type==="error")return n.message;D(o)}function N(t){d(async()=>{let o=await P({type:"switch_profile",profile:t});o&&y(e("Who is playing?"),r`<p class="problem">${o}</p>`)})}function h(t,o){let n=!1,s=async a=>{if(a.preventDefault(),n)return;n=!0;let i=$("new-name").value.trim()||null;for(let l of["taught","shown-drag"])g(l,"");let c=location.pathname.startsWith("/join/")?void 0:"/",p=await P({type:"add_profile",name:i,face:t},c);p&&h(t,p)};y(e("New player"),r`<form class="stack" @submit=${s}>
      <label>${e("Nickname, if you like")}<input id="new-name" maxlength="24" autocomplete="off" /></label>
      ${x(t,a=>h(a))}
      ${o?r`<p class="problem" role="alert">${o}</p>`:m}
      <p class="soft">${e("Everyone else on this device keeps their progress.")}</p>
      <button class="primary large">${e("Start")}</button>
    </form>`)}function Q(t){let o=t.map(({id:n,name:s,face:a})=>r`<button type="button" @click=${()=>N(n)}>
        ${b(a)}<bdi translate="no">${s}</bdi>
      </button>`);return r`<fieldset>
    <legend>${e("Somebody else?")}</legend>
    <div class="choices players">
      ${o}
      <a class="button" href="/me">${f("key")}${e("I have a card")}</a>
      <button type="button" @click=${()=>d(()=>h(null))}>
        ${f("plus")}${e("New player")}
      </button>
    </div>
  </fieldset>`}export{x as a,T as b,d as c,D as d,P as e,N as f,Q as g};
