import{a as H,b as W,c as S,d as X,e as v}from"./chunk-E4Z46T6B.js";import{b as k}from"./chunk-PX6QXCEE.js";import{a as E,b as G}from"./chunk-PAJGU76L.js";import"./chunk-IDZ3NJ5E.js";import{a as K,b as M}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import{a as d,c as x,d as A,e as U}from"./chunk-XTE6XABT.js";import{J as r,L as b,N as D,O as y,Q as l,R as P,Sa as i,Ta as w,V as e,ba as N,ca as C,hb as z,ib as Q,ka as F,s as B,t as $}from"./chunk-3MBM7TFR.js";function j({id:o,name:a,face:t}){let s=e("Bring that progress here"),m=e("The play of {name} becomes yours, and your teacher can see it. That player is then no more.",{name:a}),p=()=>k(s,m,async()=>{let c=await v({type:"bring_progress",profile:o},"/progress");c&&N(s,r`<p class="problem">${c}</p>`)});return r`<section class="panel row">
    ${d(t)}<b class="grow">${e("Did you play here before, as {name}?",{name:a})}</b>
    <button type="button" @click=${p}>${s}</button>
  </section>`}var J=({replace:o})=>r`<button type="button" @click=${o}>${l("restart")}${e("Replace the key")}</button>`,V=({remove:o})=>r`<button type="button" @click=${o}>${l("door")}${e("Remove from this device")}</button>`;function fe(o,a){let{network:t}=a,{url:s}=t,m=new URLSearchParams({url:s??"",n:`${a.keysSeen}`}),p=e("On another device, scan this, or go to {address} and type the key.",{address:`${E(s??"")}/me`}),c=r`<div class="row key-qr">
      <img class="qr" alt=${e("QR code of your key")} src="/qr/me.svg?${m}" />
      <p class="grow">${p}</p>
    </div>
    ${t.chooser()}`;return r`<p class="own-key" translate="no" data-key=${o}>
      ${o.split("-").map(f=>r`<span>${f}</span> `)}
    </p>
    <p class="soft">${e("It brings your progress to any device. Anyone who has it can play as you.")}</p>
    ${s?c:t.offer()}
    <div class="row">${J(a)}${V(a)}</div>`}var ue=o=>r`<p>${e("It is on your card. If you lose the card, ask your teacher for a new one.")}</p>
    <div class="row">${V(o)}</div>`,ye=o=>r`<div class="row">
    <button type="button" @click=${()=>W(void 0)}>${l("key")}${e("Your key")}</button>
    ${J(o)}
    <a class="button" href="/classes">${e("Your classes")}</a>
  </div>`;function Z({key:o,is_teacher:a,class_name:t},s){return r`<section class="panel stack">
    <h2>${e("Your key")}</h2>
    ${a?ye(s):t?ue(s):fe(o,s)}
  </section>`}var de=o=>D("key-problem").textContent=o;async function ee(o){let a=new URLSearchParams({key:o}),t=await fetch("/me",{method:"POST",body:a}).catch(()=>null);if(C(),t?.ok)return X(t.headers.get("X-Next")??"/");let s=new DOMParser().parseFromString(await t?.text()??"","text/html");de(s.querySelector("main p")?.textContent??e("The server could not be reached. Nothing was changed."))}function oe(o){o.preventDefault(),S(()=>ee(y("typed-key").value))}var T=()=>location.search==="?teacher",te=()=>r`<input
    id="typed-key"
    required
    maxlength="200"
    type=${T()?"password":"text"}
    placeholder="___ ___ ___ ___ ___"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
  />`,Y=(o="")=>r`<p id="key-problem" class="problem" role="alert" .textContent=${o}></p>`,re=()=>r`<form class="panel stack" @submit=${oe}>
    <div class="row ends">
      <label class="grow">${e("Have a key from another device? Type it here.")}${te()}</label>
      <button>${l("key")}${e("Sign in")}</button>
    </div>
    ${Y()}
  </form>`,O=o=>r`<form class="stage signing-in" @submit=${oe}>
    ${T()?K([null,null,null],"key"):M(["otter","panda","tiger"],"key")}
    <h2 class="title">
      <label for="typed-key">${T()?e("Type your key"):e("Type the key on your card")}</label>
    </h2>
    ${te()}
    <button class="primary large go">${e("Sign in")}</button>
    ${Y(o)}
  </form>`,R=o=>r`<div class="stage">
    ${O(o)}
    <a class="button" href="/me?own">${A()}${e("Name, face and key")}</a>
  </div>`;async function ne(o,a){let t=await $({type:"key_owner",key:o},a);if(t.type!=="key_owner")return i(R(t.type==="error"?t.message:""));let s=t.class_name?r`<p class="lead"><bdi>${t.class_name}</bdi> · ${e("Your teacher can see your play.")}</p>`:b;i(r`<section class="stage is-it-you">
      <h2 class="lead">${e("Is this you?")}</h2>
      ${d(t.face)}
      <p class="title"><bdi translate="no">${t.name}</bdi></p>
      ${s}
      <button type="button" class="primary large go" @click=${()=>S(()=>ee(o))}>
        ${l("check")}${e("Yes, that is me")}
      </button>
      <a class="button" href="/">${e("No")}</a>
      ${Y()}
    </section>`)}function q({leadsWithSignIn:o},a){let t=null,s="",m=0,p=[],c=new G(h),f=B(F(a),n=>{s=n.type==="error"?n.message:"",n.type==="profile"&&(t&&n.key!==t.key&&(P(e("You have a new key.")),Q()),t&&n.name!==t.name&&P(n.name),m+=n.key===t?.key?0:1,t=n,U(t)),h()});function ae(n){n.preventDefault(),f({type:"edit_profile",name:y("nickname").value})}let se=()=>k(e("Replace the key"),e("The old key stops working, and every other device is signed out. Your progress stays."),()=>f({type:"replace_key"}),{whose:x()});async function ie(){let n=await $({type:"profile"},a);n.type==="profile"&&ce(n)}let ce=({key:n,name:u,face:_,class_name:g})=>k(e("Remove from this device"),g?e("Your progress is kept. Your card brings it back."):e("Your progress is kept, but only this key can bring it back: {key}",{key:n}),async()=>{let I=document.body.dataset.profile??"";s=await v({type:"remove_profile",profile:I},"/")??"",h()},{whose:{name:u,face:_}});function le({name:n,face:u,is_named:_,class_name:g}){let I=r`<form class="row ends" @submit=${ae}>
      <label class="grow">
        ${e("Nickname")}
        <input id="nickname" maxlength="24" autocomplete="off" value=${_?n:""} />
      </label>
      <button>${e("Rename")}</button>
    </form>`,me=r`<p>
      <b><bdi>${g}</bdi></b> · ${e("Your teacher can see your play.")}
    </p>`;return r`<section class="panel stack">
      <div class="row own-face">
        ${d(u)}
        <h2 class="grow"><bdi translate="no">${n}</bdi></h2>
      </div>
      ${g?me:I}
      ${s?r`<p class="problem" role="alert">${s}</p>`:b}
      ${H(u,pe=>f({type:"edit_profile",face:pe}))}
    </section>`}function L(){if(!t)return s?r`<p class="panel problem" role="alert">${s}</p>`:w();let n=Z(t,{network:c,keysSeen:m,replace:se,remove:ie});return r`<div class="columns">
      <div class="stack">${p.map(j)}${n}${o?b:re()}</div>
      ${le(t)}
    </div>`}function h(){if(!a.aborted){if(!o)return i(L());i(r`<div class="stack">
        ${O()}
        <h2 class="divider">${e("Playing here now: {name}",x())}</h2>
        ${L()}
      </div>`)}}h(),f({type:"profile"}),c.ask("GET"),c.follow(a),document.body.dataset.className&&$({type:"profiles"},a).then(n=>{n.type==="profiles"&&(p=n.profiles.filter(({id:u})=>n.movable.includes(u))),h()})}function so(o){let a=location.pathname.split("/")[2],t=new URLSearchParams(location.search);a?(z("/me"),i(w()),ne(new URLSearchParams(`key=${a}`).get("key")??"",o)):t.has("own")?q({leadsWithSignIn:!1},o):t.has("teacher")||"stranger"in document.body.dataset?(i(R()),queueMicrotask(()=>y("typed-key").focus())):q({leadsWithSignIn:!0},o)}export{so as open};
