"""A bare flask-sock echo on the game's server stack. It takes the game's arguments and ignores them."""

from gevent import monkey


def main():
    monkey.patch_all()
    import socket

    from flask import Flask
    from flask_sock import Sock
    from gevent.pywsgi import WSGIServer

    app = Flask(__name__)

    @Sock(app).route("/ws")
    def echo(ws):
        ws.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while True:
            ws.send(ws.receive())

    server = WSGIServer(("127.0.0.1", 0), app, backlog=2048, log=None)
    server.start()
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
