import{a as S,b as Y}from"./chunk-5NTFDCT6.js";import{a as O,b as T,c as q}from"./chunk-5F6YH6CI.js";import{a as b}from"./chunk-GR4P7EP2.js";import{a as f,c as P}from"./chunk-B7G2R7KR.js";import{Ba as R,Ca as _,ka as I,la as i,ma as $,oa as x,p as a,r as v,t as g,u,v as c,w as h,x as e}from"./chunk-ERGIXT4W.js";var z=n=>g("key-problem").textContent=n;async function C(n){let o=new URLSearchParams({key:n}),r=await fetch("/me",{method:"POST",body:o}).catch(()=>null);if(r?.ok)return T("/");let l=new DOMParser().parseFromString(await r?.text()??"","text/html");z(l.querySelector("main p")?.textContent??e("The server could not be reached. Nothing was changed."))}function w(n=""){return a`<form class="panel stack" @submit=${r=>{r.preventDefault(),C(u("typed-key").value)}}>
    <div class="row ends">
      <label class="grow">
        ${e("Have a key from another device? Type it here.")}
        <input
          id="typed-key"
          maxlength="200"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
        />
      </label>
      <button>${c("key")}${e("Sign in")}</button>
    </div>
    <p id="key-problem" class="problem" role="alert" .textContent=${n}></p>
  </form>`}async function F(n,o){let r=await _({type:"key_owner",key:n},o);if(r.type!=="key_owner")return i(a`<div class="narrow">${w(r.type==="error"?r.message:"")}</div>`);i(a`<section class="stage is-it-you">
      <h2 class="lead">${e("Is this you?")}</h2>
      ${f(r.face)}
      <p class="title"><bdi translate="no">${r.name}</bdi></p>
      <button type="button" class="primary large go" @click=${()=>C(n)}>
        ${c("check")}${e("Yes, that is me")}
      </button>
      <a class="button" href="/">${e("No")}</a>
      <p id="key-problem" class="problem" role="alert"></p>
    </section>`)}function me(n){let o=location.pathname.split("/")[2];if(i($()),!o)return E(n);R("/me"),F(decodeURIComponent(o),n)}function E(n){let o=null,r="",l=0,m=new Y(y),p=x(I(n),t=>{r=t.type==="error"?t.message:"",t.type==="profile"&&(o&&t.key!==o.key&&h(e("You have a new key.")),o&&t.name!==o.name&&h(t.name),l+=t.key===o?.key?0:1,o=t,P(o)),y()});function L(t){t.preventDefault(),p({type:"edit_profile",name:u("nickname").value})}let N=()=>b(e("Replace the key"),e("The old key stops working, and every other device is signed out. Your progress stays."),()=>p({type:"replace_key"})),A=({key:t})=>b(e("Remove from this device"),e("Your progress is kept, but only this key can bring it back: {key}",{key:t}),async()=>{let s=document.body.dataset.profile??"";r=await q({type:"remove_profile",profile:s},"/")??"",y()});function D({name:t,face:s,is_named:d}){return a`<section class="panel stack">
      <div class="row own-face">
        ${f(s)}
        <h2 class="grow"><bdi translate="no">${t}</bdi></h2>
      </div>
      <form class="row ends" @submit=${L}>
        <label class="grow">
          ${e("Nickname")}
          <input id="nickname" maxlength="24" autocomplete="off" value=${d?t:""} />
        </label>
        <button>${e("Rename")}</button>
      </form>
      ${r?a`<p class="problem" role="alert">${r}</p>`:v}
      ${O(s,k=>p({type:"edit_profile",face:k}))}
    </section>`}function U(t){let{url:s}=m,d=new URLSearchParams({url:s??"",n:`${l}`}),k=e("On another device, scan this, or go to {address} and type the key.",{address:`${S(s??"")}/me`}),B=a`<div class="row key-qr">
        <img class="qr" alt=${e("QR code of your key")} src="/qr/me.svg?${d}" />
        <p class="grow">${k}</p>
      </div>
      ${m.chooser()}`;return a`<section class="panel stack">
      <h2>${e("Your key")}</h2>
      <p class="own-key" translate="no" data-key=${t.key}>
        ${t.key.split("-").map(K=>a`<span>${K}</span> `)}
      </p>
      <p class="soft">${e("It brings your progress to any device. Anyone who has it can play as you.")}</p>
      ${s?B:m.offer()}
      <div class="row">
        <button type="button" @click=${N}>${c("restart")}${e("Replace the key")}</button>
        <button type="button" @click=${()=>A(t)}>
          ${c("door")}${e("Remove from this device")}
        </button>
      </div>
    </section>`}function y(){if(!n.aborted){if(!o)return i(r?a`<p class="panel problem" role="alert">${r}</p>`:$());i(a`<div class="columns">
        <div class="stack">${U(o)}${w()}</div>
        ${D(o)}
      </div>`)}}p({type:"profile"}),m.ask("GET")}export{me as open};
