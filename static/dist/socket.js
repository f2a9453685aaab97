var t=()=>new WebSocket(`${location.origin.replace("http","ws")}/ws`),e=t();function c(){let o=e&&e.readyState<=WebSocket.OPEN?e:t();return e=null,o}export{c as takeSocket};
