import{a as E,b as H,c as I,d as Q,e as w}from"./chunk-LVK5YQRO.js";import{a as k}from"./chunk-AHDQD2YC.js";import{a as F,b as A}from"./chunk-RL2LBJ5D.js";import{a as M,b as z}from"./chunk-CHBPT2JZ.js";import{a as d,c as U,d as K}from"./chunk-AN6SMOVX.js";import{F as L,Fa as C,G as B,Ga as b,La as G,ma as D,na as i,oa as g,q as r,s as $,sa as N,u as q,v as y,w as l,x as _,y as e}from"./chunk-2Z4ARKLJ.js";function W({id:o,name:s,face:t}){let a=e("Bring that progress here"),m=e("The play of {name} becomes yours, and your teacher can see it. That player is then no more.",{name:s}),p=()=>k(a,m,async()=>{let c=await w({type:"bring_progress",profile:o},"/progress");c&&L(a,r`<p class="problem">${c}</p>`)});return r`<section class="panel row">
    ${d(t)}<b class="grow">${e("Did you play here before, as {name}?",{name:s})}</b>
    <button type="button" @click=${p}>${a}</button>
  </section>`}var X=({replace:o})=>r`<button type="button" @click=${o}>${l("restart")}${e("Replace the key")}</button>`,j=({remove:o})=>r`<button type="button" @click=${o}>${l("door")}${e("Remove from this device")}</button>`;function pe(o,s){let{network:t}=s,{url:a}=t,m=new URLSearchParams({url:a??"",n:`${s.keysSeen}`}),p=e("On another device, scan this, or go to {address} and type the key.",{address:`${F(a??"")}/me`}),c=r`<div class="row key-qr">
      <img class="qr" alt=${e("QR code of your key")} src="/qr/me.svg?${m}" />
      <p class="grow">${p}</p>
    </div>
    ${t.chooser()}`;return r`<p class="own-key" translate="no" data-key=${o}>
      ${o.split("-").map(f=>r`<span>${f}</span> `)}
    </p>
    <p class="soft">${e("It brings your progress to any device. Anyone who has it can play as you.")}</p>
    ${a?c:t.offer()}
    <div class="row">${X(s)}${j(s)}</div>`}var fe=o=>r`<p>${e("It is on your card. If you lose the card, ask your teacher for a new one.")}</p>
    <div class="row">${j(o)}</div>`,ue=o=>r`<div class="row">
    <button type="button" @click=${()=>H(void 0)}>${l("key")}${e("Your key")}</button>
    ${X(o)}
    <a class="button" href="/classes">${e("Your classes")}</a>
  </div>`;function J({key:o,is_teacher:s,class_name:t},a){return r`<section class="panel stack">
    <h2>${e("Your key")}</h2>
    ${s?ue(a):t?fe(a):pe(o,a)}
  </section>`}var ye=o=>q("key-problem").textContent=o;async function V(o){let s=new URLSearchParams({key:o}),t=await fetch("/me",{method:"POST",body:s}).catch(()=>null);if(B(),t?.ok)return Q(t.headers.get("X-Next")??"/");let a=new DOMParser().parseFromString(await t?.text()??"","text/html");ye(a.querySelector("main p")?.textContent??e("The server could not be reached. Nothing was changed."))}function Z(o){o.preventDefault(),I(()=>V(y("typed-key").value))}var P=()=>location.search==="?teacher",ee=()=>r`<input
    id="typed-key"
    required
    maxlength="200"
    type=${P()?"password":"text"}
    placeholder="___ ___ ___ ___ ___"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
  />`,x=(o="")=>r`<p id="key-problem" class="problem" role="alert" .textContent=${o}></p>`,oe=()=>r`<form class="panel stack" @submit=${Z}>
    <div class="row ends">
      <label class="grow">${e("Have a key from another device? Type it here.")}${ee()}</label>
      <button>${l("key")}${e("Sign in")}</button>
    </div>
    ${x()}
  </form>`,S=o=>r`<form class="stage signing-in" @submit=${Z}>
    ${P()?M([null,null,null],"key"):z(["otter","panda","tiger"],"key")}
    <h2 class="title">
      <label for="typed-key">${P()?e("Type your key"):e("Type the key on your card")}</label>
    </h2>
    ${ee()}
    <button class="primary large go">${e("Sign in")}</button>
    ${x(o)}
  </form>`,T=o=>r`<div class="stage">
    ${S(o)}
    <a class="button" href="/me?own">${U()}${e("Name, face and key")}</a>
  </div>`;async function te(o,s){let t=await b({type:"key_owner",key:o},s);if(t.type!=="key_owner")return i(T(t.type==="error"?t.message:""));let a=t.class_name?r`<p class="lead"><bdi>${t.class_name}</bdi> · ${e("Your teacher can see your play.")}</p>`:$;i(r`<section class="stage is-it-you">
      <h2 class="lead">${e("Is this you?")}</h2>
      ${d(t.face)}
      <p class="title"><bdi translate="no">${t.name}</bdi></p>
      ${a}
      <button type="button" class="primary large go" @click=${()=>I(()=>V(o))}>
        ${l("check")}${e("Yes, that is me")}
      </button>
      <a class="button" href="/">${e("No")}</a>
      ${x()}
    </section>`)}function Y({leadsWithSignIn:o},s){let t=null,a="",m=0,p=[],c=new A(h),f=N(D(s),n=>{a=n.type==="error"?n.message:"",n.type==="profile"&&(t&&n.key!==t.key&&(_(e("You have a new key.")),G()),t&&n.name!==t.name&&_(n.name),m+=n.key===t?.key?0:1,t=n,K(t)),h()});function re(n){n.preventDefault(),f({type:"edit_profile",name:y("nickname").value})}let ne=()=>k(e("Replace the key"),e("The old key stops working, and every other device is signed out. Your progress stays."),()=>f({type:"replace_key"}));async function ae(){let n=await b({type:"profile"},s);n.type==="profile"&&se(n)}let se=({key:n,class_name:u})=>k(e("Remove from this device"),u?e("Your progress is kept. Your card brings it back."):e("Your progress is kept, but only this key can bring it back: {key}",{key:n}),async()=>{let v=document.body.dataset.profile??"";a=await w({type:"remove_profile",profile:v},"/")??"",h()});function ie({name:n,face:u,is_named:v,class_name:R}){let ce=r`<form class="row ends" @submit=${re}>
      <label class="grow">
        ${e("Nickname")}
        <input id="nickname" maxlength="24" autocomplete="off" value=${v?n:""} />
      </label>
      <button>${e("Rename")}</button>
    </form>`,le=r`<p>
      <b><bdi>${R}</bdi></b> · ${e("Your teacher can see your play.")}
    </p>`;return r`<section class="panel stack">
      <div class="row own-face">
        ${d(u)}
        <h2 class="grow"><bdi translate="no">${n}</bdi></h2>
      </div>
      ${R?le:ce}
      ${a?r`<p class="problem" role="alert">${a}</p>`:$}
      ${E(u,me=>f({type:"edit_profile",face:me}))}
    </section>`}function O(){if(!t)return a?r`<p class="panel problem" role="alert">${a}</p>`:g();let n=J(t,{network:c,keysSeen:m,replace:ne,remove:ae});return r`<div class="columns">
      <div class="stack">${p.map(W)}${n}${o?$:oe()}</div>
      ${ie(t)}
    </div>`}function h(){if(!s.aborted){if(!o)return i(O());i(r`<div class="stack">
        ${S()}
        <h2 class="divider">${e("Playing here now")}</h2>
        ${O()}
      </div>`)}}h(),f({type:"profile"}),c.ask("GET"),document.body.dataset.className&&b({type:"profiles"},s).then(n=>{n.type==="profiles"&&(p=n.profiles.filter(({id:u})=>n.movable.includes(u))),h()})}function ao(o){let s=location.pathname.split("/")[2],t=new URLSearchParams(location.search);s?(C("/me"),i(g()),te(new URLSearchParams(`key=${s}`).get("key")??"",o)):t.has("own")?Y({leadsWithSignIn:!1},o):t.has("teacher")||"stranger"in document.body.dataset?(i(T()),queueMicrotask(()=>y("typed-key").focus())):Y({leadsWithSignIn:!0},o)}export{ao as open};
