import{a as l}from"./chunk-WE5VITQF.js";import{D as s,Ea as b,Ha as h,I as d,p as r,r as m,u,v as f,x as e}from"./chunk-EQ5GGWSM.js";var v=()=>({otter:e("Otter"),panda:e("Panda"),falcon:e("Falcon"),dolphin:e("Dolphin"),tiger:e("Tiger"),koala:e("Koala"),penguin:e("Penguin"),owl:e("Owl"),lion:e("Lion"),lynx:e("Lynx"),robin:e("Robin"),squirrel:e("Squirrel"),gecko:e("Gecko"),toucan:e("Toucan"),zebra:e("Zebra"),puma:e("Puma"),heron:e("Heron"),badger:e("Badger"),swan:e("Swan"),hedgehog:e("Hedgehog")});function g(t,o){let n=Object.entries(v()).map(([a,i])=>r`<button
        type="button"
        aria-label=${i}
        aria-pressed=${a===t}
        @click=${()=>o(a)}
      >
        ${l(a)}
      </button>`);return r`<fieldset>
    <legend>${e("Face")}</legend>
    <div class="faces">${n}</div>
  </fieldset>`}function x(t){h(),t&&history.replaceState(null,"",t),location.reload()}async function y(t,o){let n=await b(t);if(n.type==="error")return n.message;x(o)}async function P(t){let o=await y({type:"switch_profile",profile:t});o&&s(e("Who is playing?"),r`<p class="problem">${o}</p>`)}function p(t,o){let n=!1,a=async i=>{if(i.preventDefault(),n)return;n=!0;let $=u("new-name").value.trim()||null;for(let k of["taught","shown-drag"])d(k,"");let w=location.pathname.startsWith("/join/")?void 0:"/",c=await y({type:"add_profile",name:$,face:t},w);c&&p(t,c)};s(e("New player"),r`<form class="stack" @submit=${a}>
      <label>${e("Nickname, if you like")}<input id="new-name" maxlength="24" autocomplete="off" /></label>
      ${g(t,i=>p(i))}
      ${o?r`<p class="problem" role="alert">${o}</p>`:m}
      <p class="soft">${e("Everyone else on this device keeps their progress.")}</p>
      <button class="primary large">${e("Start")}</button>
    </form>`)}function z(t){let o=t.map(({id:n,name:a,face:i})=>r`<button type="button" @click=${()=>P(n)}>
        ${l(i)}<bdi translate="no">${a}</bdi>
      </button>`);return r`<fieldset>
    <legend>${e("Somebody else?")}</legend>
    <div class="choices players">
      ${o}
      <button type="button" @click=${()=>p(null)}>${f("plus")}${e("New player")}</button>
    </div>
  </fieldset>`}export{g as a,x as b,y as c,P as d,z as e};
