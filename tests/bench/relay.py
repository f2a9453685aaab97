"""A slow network on loopback. It delays bytes, so HTTP and socket frames wait alike."""

import asyncio
from contextlib import asynccontextmanager, suppress
from time import monotonic

LOOPBACK = "127.0.0.1"


class Relay:
    def __init__(self, port, round_trip):
        self.port, self.round_trip = port, round_trip
        self.downloaded = 0
        self._lines = set()

    @asynccontextmanager
    async def listening(self):
        """Gives the address to open in place of the server's."""
        async with await asyncio.start_server(self._accept, LOOPBACK, 0) as listener:
            try:
                yield f"http://{LOOPBACK}:{listener.sockets[0].getsockname()[1]}"
            finally:
                for line in self._lines:
                    line.cancel()

    def _accept(self, reader, writer):
        self._lines.add(asyncio.create_task(self._connect(reader, writer)))

    async def _connect(self, from_browser, to_browser):
        ready = monotonic() + self.round_trip  # TCP's handshake, which loopback gives for nothing
        from_server, to_server = await asyncio.open_connection(LOOPBACK, self.port)
        await asyncio.gather(
            self._carry(from_browser, to_server, ready),
            self._carry(from_server, to_browser, ready, counted=True),
        )

    async def _carry(self, reader, writer, ready, counted=False):
        on_the_way = asyncio.Queue()

        async def collect():
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    on_the_way.put_nowait((max(monotonic(), ready) + self.round_trip / 2, data))
            on_the_way.put_nowait(None)

        async def deliver():
            while parcel := await on_the_way.get():
                due, data = parcel
                await asyncio.sleep(due - monotonic())
                self.downloaded += len(data) * counted
                writer.write(data)
            writer.close()

        try:
            await asyncio.gather(collect(), deliver())
        finally:
            writer.close()
