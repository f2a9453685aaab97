function d(r,u){let n=null,e=null,o=()=>(e=n)&&r.send({...e,id:0});return r.connect({opened:o,received:t=>{if(t.re===0){if(e!==n)return o();e=n=null,u(t)}}}),t=>{n=t,e||o()}}export{d as a};
