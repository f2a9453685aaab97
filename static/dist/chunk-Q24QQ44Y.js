import{a as l}from"./chunk-K2TCYBJ3.js";import{a as c,b as h}from"./chunk-PAJGU76L.js";import{J as t,L as p,V as o,u as r,v as i}from"./chunk-3MBM7TFR.js";var m=class extends h{#e="";constructor(e,s){super(e,{isForLesson:!0}),this.follow(s,()=>this.#e)}refresh(e){this.#e=e,this.check()}get staysOpen(){return super.staysOpen||r("open-room")===this.#e}panel(e){let{url:s}=this,n=()=>i("open-room",e),a=t`<p class="soft">${o("Room code")}</p>
      <p class="code" translate="no" data-code=${e}>${l(e)}</p>`;if(!s)return t`<div>${a}</div>
        ${this.offer(n)}`;r("open-room")!==e&&this.known?.can_open&&queueMicrotask(n);let d=t`<p class="moved" role="status">
      <b>${o("The address has changed.")}</b>
      ${o("Already in? Type the new one into the page that you have open, and keep your place.")}
    </p>`;return t`${this.hasMoved?d:p}
      <div class="way-in">
        <div>
          <p class="soft">${o("Go to")}</p>
          <p class="url" translate="no">${c(s)}<wbr />/join</p>
          ${a}
        </div>
        <img class="qr" alt=${o("QR code to join")} src="/qr/${e}.svg?${new URLSearchParams({url:s})}" />
      </div>
      ${this.chooser()}`}};export{m as a};
