"""The embedded server, with every mend to gevent, flask-sock and simple-websocket."""
