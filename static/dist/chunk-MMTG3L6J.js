import{a as p}from"./chunk-GWZXGHB2.js";import{a as c,b as h}from"./chunk-NCSF3B4Z.js";import{J as o,V as r,u as i,v as a}from"./chunk-E4XEAXZ2.js";var l=4e3,m=class extends h{#t="";constructor(t,s){super(t);let e=setInterval(()=>this.#t&&!document.hidden&&this.refresh(this.#t),l);s.addEventListener("abort",()=>clearInterval(e))}async refresh(t){if(this.#t=t,!this.known)await this.ask("GET");else if(!this.#s)return this.ask("GET");this.#s&&await this.ask("POST")}get#s(){return this.known?.can_open&&i("open-room")===this.#t}panel(t){let{url:s}=this,e=()=>a("open-room",t),n=o`<p class="soft">${r("Room code")}</p>
      <p class="code" translate="no" data-code=${t}>${p(t)}</p>`;return s?(i("open-room")!==t&&this.known?.can_open&&queueMicrotask(e),o`<div class="way-in">
        <div>
          <p class="soft">${r("Go to")}</p>
          <p class="url" translate="no">${c(s)}<wbr />/join</p>
          ${n}
        </div>
        <img class="qr" alt=${r("QR code to join")} src="/qr/${t}.svg?${new URLSearchParams({url:s})}" />
      </div>
      ${this.chooser()}`):o`<div>${n}</div>
        ${this.offer(e)}`}};export{m as a};
