import{b as w}from"./chunk-GAM3B72J.js";import{B as d,G as s,Ga as m,H as f,I as y,Ja as k,V as g,q as l,s as u,w as a,z as t}from"./chunk-QG54W4TZ.js";function b(o,e,i){let p=!0,n=new w(c);function c(){let h=(n.url??location.origin)+e,$=r=>g(r).select();p&&s(o,l`<p>${i}</p>
        <div class="row ends">
          <label class="grow"
            >${t("Link")}<input id="shared-link" readonly .value=${h} @focus=${$}
          /></label>
          <button type="button" class="primary" @click=${r=>m(h,r)}>
            ${a("link")}${t("Copy link")}
          </button>
        </div>
        ${n.url?n.chooser():n.known?n.offer():u}`)}f(),c(),y(()=>p=!1),n.ask("GET")}async function C(o){let e=await k({type:"challenge",game:o});e.type==="challenge"?x(e.challenge,e.kept_days):e.type==="error"&&s(t("Challenge a friend"),l`<p>${e.message}</p>`)}function x(o,e){let i=d("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",e);b(t("Challenge a friend"),`/challenge?id=${o}`,i)}var B=o=>l`<button type="button" @click=${()=>C(o)}>
    ${a("people")}${t("Challenge a friend")}
  </button>`;export{b as a,C as b,x as c,B as d};
