import{a as B,b as U,c as P,d as z,e as w}from"./chunk-4547OQTG.js";import{a as d}from"./chunk-2EUYHTLB.js";import{a as N,b as F}from"./chunk-3AAGAGZ6.js";import{a as f,d as A}from"./chunk-OLIBYZIC.js";import{F as S,Fa as q,G as C,Ga as y,La as K,ma as D,na as p,oa as Y,q as a,s as u,sa as L,u as O,v as $,w as c,x as I,y as e}from"./chunk-SE237GZX.js";function E({id:s,name:o,face:r}){let n=e("Bring that progress here"),h=e("The play of {name} becomes yours, and your teacher can see it. That player is then no more.",{name:o}),m=()=>d(n,h,async()=>{let l=await w({type:"bring_progress",profile:s},"/progress");l&&S(n,a`<p class="problem">${l}</p>`)});return a`<section class="panel row">
    ${f(r)}<b class="grow">${e("Did you play here before, as {name}?",{name:o})}</b>
    <button type="button" @click=${m}>${n}</button>
  </section>`}var W=s=>O("key-problem").textContent=s;async function G(s){let o=new URLSearchParams({key:s}),r=await fetch("/me",{method:"POST",body:o}).catch(()=>null);if(C(),r?.ok)return z(r.headers.get("X-Next")??"/");let n=new DOMParser().parseFromString(await r?.text()??"","text/html");W(n.querySelector("main p")?.textContent??e("The server could not be reached. Nothing was changed."))}function R(s=""){return a`<form class="panel stack" @submit=${r=>{r.preventDefault(),P(()=>G($("typed-key").value))}}>
    <div class="row ends">
      <label class="grow">
        ${e("Have a key from another device? Type it here.")}
        <input
          id="typed-key"
          maxlength="200"
          type=${location.search==="?teacher"?"password":"text"}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
        />
      </label>
      <button>${c("key")}${e("Sign in")}</button>
    </div>
    <p id="key-problem" class="problem" role="alert" .textContent=${s}></p>
  </form>`}async function H(s,o){let r=await y({type:"key_owner",key:s},o);if(r.type!=="key_owner")return p(a`<div class="narrow">${R(r.type==="error"?r.message:"")}</div>`);let n=r.class_name?a`<p class="lead"><bdi>${r.class_name}</bdi> · ${e("Your teacher can see your play.")}</p>`:u;p(a`<section class="stage is-it-you">
      <h2 class="lead">${e("Is this you?")}</h2>
      ${f(r.face)}
      <p class="title"><bdi translate="no">${r.name}</bdi></p>
      ${n}
      <button type="button" class="primary large go" @click=${()=>P(()=>G(s))}>
        ${c("check")}${e("Yes, that is me")}
      </button>
      <a class="button" href="/">${e("No")}</a>
      <p id="key-problem" class="problem" role="alert"></p>
    </section>`)}function De(s){let o=location.pathname.split("/")[2];if(p(Y()),!o)return Z(s);q("/me"),H(new URLSearchParams(`key=${o}`).get("key")??"",s)}function Z(s){let o=null,r="",n=0,h=[],m=new F(b),l=L(D(s),t=>{r=t.type==="error"?t.message:"",t.type==="profile"&&(o&&t.key!==o.key&&(I(e("You have a new key.")),K()),o&&t.name!==o.name&&I(t.name),n+=t.key===o?.key?0:1,o=t,A(o)),b()});function M(t){t.preventDefault(),l({type:"edit_profile",name:$("nickname").value})}let T=()=>d(e("Replace the key"),e("The old key stops working, and every other device is signed out. Your progress stays."),()=>l({type:"replace_key"}));async function Q(){let t=await y({type:"profile"},s);t.type==="profile"&&X(t)}let X=({key:t})=>d(e("Remove from this device"),e("Your progress is kept, but only this key can bring it back: {key}",{key:t}),async()=>{let i=document.body.dataset.profile??"";r=await w({type:"remove_profile",profile:i},"/")??"",b()});function j({name:t,face:i,is_named:g,class_name:k}){let v=a`<form class="row ends" @submit=${M}>
      <label class="grow">
        ${e("Nickname")}
        <input id="nickname" maxlength="24" autocomplete="off" value=${g?t:""} />
      </label>
      <button>${e("Rename")}</button>
    </form>`,_=a`<p>
      <b><bdi>${k}</bdi></b> · ${e("Your teacher can see your play.")}
    </p>`;return a`<section class="panel stack">
      <div class="row own-face">
        ${f(i)}
        <h2 class="grow"><bdi translate="no">${t}</bdi></h2>
      </div>
      ${k?_:v}
      ${r?a`<p class="problem" role="alert">${r}</p>`:u}
      ${B(i,x=>l({type:"edit_profile",face:x}))}
    </section>`}function J(t){let{url:i}=m,g=new URLSearchParams({url:i??"",n:`${n}`}),k=e("On another device, scan this, or go to {address} and type the key.",{address:`${N(i??"")}/me`}),v=a`<div class="row key-qr">
        <img class="qr" alt=${e("QR code of your key")} src="/qr/me.svg?${g}" />
        <p class="grow">${k}</p>
      </div>
      ${m.chooser()}`,_=t.class_name?u:a`<button type="button" @click=${T}>${c("restart")}${e("Replace the key")}</button>`;return a`<section class="panel stack">
      <h2>${e("Your key")}</h2>
      <p class="own-key" translate="no" data-key=${t.key}>
        ${t.key.split("-").map(x=>a`<span>${x}</span> `)}
      </p>
      <p class="soft">${e("It brings your progress to any device. Anyone who has it can play as you.")}</p>
      ${i?v:m.offer()}
      <div class="row">
        ${_}
        <button type="button" @click=${Q}>${c("door")}${e("Remove from this device")}</button>
      </div>
    </section>`}function V(){return a`<section class="panel stack">
      <h2>${e("Your key")}</h2>
      <div class="row">
        <button type="button" @click=${()=>U(void 0)}>
          ${c("key")}${e("Your key")}
        </button>
        <button type="button" @click=${T}>${c("restart")}${e("Replace the key")}</button>
        <a class="button" href="/classes">${e("Your classes")}</a>
      </div>
    </section>`}function b(){if(!s.aborted){if(!o)return p(r?a`<p class="panel problem" role="alert">${r}</p>`:Y());p(a`<div class="columns">
        <div class="stack">
          ${h.map(E)}${o.is_teacher?V():J(o)}${R()}
        </div>
        ${j(o)}
      </div>`)}}l({type:"profile"}),m.ask("GET"),document.body.dataset.className&&y({type:"profiles"},s).then(t=>{t.type==="profiles"&&(h=t.profiles.filter(({id:i})=>t.movable.includes(i))),b()})}export{De as open};
