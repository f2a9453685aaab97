var o=(t="")=>new WebSocket(`${location.origin.replace("http","ws")}/ws${t}`),e=o();function n(t){let c=e&&e.readyState<=WebSocket.OPEN?e:o(t);return e=null,c}export{n as takeSocket};
