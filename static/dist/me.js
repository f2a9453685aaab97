import{a as T,b as q,c as L}from"./chunk-6GOGNUXE.js";import{a as w}from"./chunk-3HXM6YIV.js";import{a as S,b as _}from"./chunk-KFGYC7LK.js";import{a as u,d as O}from"./chunk-WE5VITQF.js";import{Da as P,Ea as y,Ha as Y,ka as x,la as i,ma as b,p as a,qa as R,r as g,t as I,u as f,v as c,w as $,x as t}from"./chunk-EQ5GGWSM.js";var G=n=>I("key-problem").textContent=n;async function C(n){let o=new URLSearchParams({key:n}),r=await fetch("/me",{method:"POST",body:o}).catch(()=>null);if(r?.ok)return q("/");let l=new DOMParser().parseFromString(await r?.text()??"","text/html");G(l.querySelector("main p")?.textContent??t("The server could not be reached. Nothing was changed."))}function v(n=""){return a`<form class="panel stack" @submit=${r=>{r.preventDefault(),C(f("typed-key").value)}}>
    <div class="row ends">
      <label class="grow">
        ${t("Have a key from another device? Type it here.")}
        <input
          id="typed-key"
          maxlength="200"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
        />
      </label>
      <button>${c("key")}${t("Sign in")}</button>
    </div>
    <p id="key-problem" class="problem" role="alert" .textContent=${n}></p>
  </form>`}async function F(n,o){let r=await y({type:"key_owner",key:n},o);if(r.type!=="key_owner")return i(a`<div class="narrow">${v(r.type==="error"?r.message:"")}</div>`);i(a`<section class="stage is-it-you">
      <h2 class="lead">${t("Is this you?")}</h2>
      ${u(r.face)}
      <p class="title"><bdi translate="no">${r.name}</bdi></p>
      <button type="button" class="primary large go" @click=${()=>C(n)}>
        ${c("check")}${t("Yes, that is me")}
      </button>
      <a class="button" href="/">${t("No")}</a>
      <p id="key-problem" class="problem" role="alert"></p>
    </section>`)}function ue(n){let o=location.pathname.split("/")[2];if(i(b()),!o)return H(n);P("/me"),F(new URLSearchParams(`key=${o}`).get("key")??"",n)}function H(n){let o=null,r="",l=0,m=new _(d),p=R(x(n),e=>{r=e.type==="error"?e.message:"",e.type==="profile"&&(o&&e.key!==o.key&&($(t("You have a new key.")),Y()),o&&e.name!==o.name&&$(e.name),l+=e.key===o?.key?0:1,o=e,O(o)),d()});function N(e){e.preventDefault(),p({type:"edit_profile",name:f("nickname").value})}let A=()=>w(t("Replace the key"),t("The old key stops working, and every other device is signed out. Your progress stays."),()=>p({type:"replace_key"}));async function D(){let e=await y({type:"profile"},n);e.type==="profile"&&U(e)}let U=({key:e})=>w(t("Remove from this device"),t("Your progress is kept, but only this key can bring it back: {key}",{key:e}),async()=>{let s=document.body.dataset.profile??"";r=await L({type:"remove_profile",profile:s},"/")??"",d()});function B({name:e,face:s,is_named:k}){return a`<section class="panel stack">
      <div class="row own-face">
        ${u(s)}
        <h2 class="grow"><bdi translate="no">${e}</bdi></h2>
      </div>
      <form class="row ends" @submit=${N}>
        <label class="grow">
          ${t("Nickname")}
          <input id="nickname" maxlength="24" autocomplete="off" value=${k?e:""} />
        </label>
        <button>${t("Rename")}</button>
      </form>
      ${r?a`<p class="problem" role="alert">${r}</p>`:g}
      ${T(s,h=>p({type:"edit_profile",face:h}))}
    </section>`}function K(e){let{url:s}=m,k=new URLSearchParams({url:s??"",n:`${l}`}),h=t("On another device, scan this, or go to {address} and type the key.",{address:`${S(s??"")}/me`}),z=a`<div class="row key-qr">
        <img class="qr" alt=${t("QR code of your key")} src="/qr/me.svg?${k}" />
        <p class="grow">${h}</p>
      </div>
      ${m.chooser()}`;return a`<section class="panel stack">
      <h2>${t("Your key")}</h2>
      <p class="own-key" translate="no" data-key=${e.key}>
        ${e.key.split("-").map(E=>a`<span>${E}</span> `)}
      </p>
      <p class="soft">${t("It brings your progress to any device. Anyone who has it can play as you.")}</p>
      ${s?z:m.offer()}
      <div class="row">
        <button type="button" @click=${A}>${c("restart")}${t("Replace the key")}</button>
        <button type="button" @click=${D}>${c("door")}${t("Remove from this device")}</button>
      </div>
    </section>`}function d(){if(!n.aborted){if(!o)return i(r?a`<p class="panel problem" role="alert">${r}</p>`:b());i(a`<div class="columns">
        <div class="stack">${K(o)}${v()}</div>
        ${B(o)}
      </div>`)}}p({type:"profile"}),m.ask("GET")}export{ue as open};
