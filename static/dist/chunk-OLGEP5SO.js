import{b as w}from"./chunk-I75WUHGE.js";import{$ as m,A as i,C as d,G as a,J as l,L as f,Ma as k,Q as s,R as y,S as g,o as u}from"./chunk-KWKEPYAV.js";function b(o,n,e){let p=!0,t=new w(c);function c(){let h=(t.url??location.origin)+n,$=r=>m(r).select();p&&s(o,i`<p>${e}</p>
        <div class="row ends">
          <label class="grow"
            >${l("Link")}<input id="shared-link" readonly .value=${h} @focus=${$}
          /></label>
          <button type="button" class="primary" @click=${r=>k(h,r)}>
            ${a("link")}${l("Copy link")}
          </button>
        </div>
        ${t.url?t.chooser():t.known?t.offer():d}`)}y(),c(),g(()=>p=!1),t.ask("GET")}async function C(o,n){let e=await u({type:"challenge",game:o,about:n});e.type==="challenge"?x(e.challenge,e.kept_days):e.type==="error"&&s(l("Challenge a friend"),i`<p>${e.message}</p>`)}function x(o,n){let e=f("They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} day.","They play the same hands, with your run alongside. Open the link yourself to see how they did. It lasts {n} days.",n);b(l("Challenge a friend"),`/challenge?id=${o}`,e)}var B=(o,n)=>i`<button type="button" @click=${()=>C(o,n)}>
    ${a("people")}${l("Challenge a friend")}
  </button>`;export{b as a,C as b,x as c,B as d};
