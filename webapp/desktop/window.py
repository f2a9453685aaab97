"""The window that says the game is running, and stops it. No other device can reach it."""

import tkinter
from pathlib import Path
from threading import Thread
from tkinter import font, ttk

from webapp.browser import open_in_browser
from webapp.desktop.game import Echo, Game
from webapp.desktop.lost_key import LostKey
from webapp.folders import STATIC
from webapp.languages import system_gettext as _

REFRESH_MS = 100


class Window:
    def __init__(self, root: tkinter.Tk, game: Game, folder: Path) -> None:
        self._root, self._game = root, game
        root.iconphoto(True, tkinter.PhotoImage(data=(STATIC / "pictures/icon-192.png").read_bytes()))
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", game.stop)
        root.createcommand("tk::mac::Quit", game.stop)
        root.bind_class("TButton", "<Return>", "%W invoke")
        self._large = font.nametofont("TkDefaultFont").copy()
        self._large.configure(size=15, weight="bold")
        frame = ttk.Frame(root, padding=24)
        frame.pack()
        frame.columnconfigure(0, minsize=140, weight=1)
        self._heading = ttk.Label(frame, font=self._large)
        self._text = ttk.Label(frame, wraplength=460)
        self._lost = ttk.Button(
            frame, text=_("Lost key…"), padding=8, command=lambda: LostKey(root, folder, self._large)
        )
        self._open = ttk.Button(frame, text=_("Open in the browser"), padding=8, command=self._open_browser)
        self._stop = ttk.Button(frame, text=_("Stop the game"), padding=8, command=game.stop)
        self._heading.grid(row=0, columnspan=3, sticky="w")
        self._text.grid(row=1, columnspan=3, sticky="w", pady=16)
        self._open.grid(row=2, column=1, padx=8)
        self._stop.grid(row=2, column=2)
        self._open.focus_set()

    def show(self, echo: Echo) -> None:
        """Returns when the game has stopped, or when its failure has been read and closed."""
        follower = Thread(target=self._game.follow, args=[echo])
        follower.start()
        self._root.after_idle(self._refresh, follower)
        try:
            self._root.mainloop()
        finally:
            self._game.stop()
            follower.join()

    def _refresh(self, follower: Thread) -> None:
        game = self._game
        if not follower.is_alive() and (game.is_stopping or not game.has_failed):
            self._root.destroy()
            return
        if game.address and not (game.has_failed or game.is_stopping):
            self._lost.grid(row=2, column=0, sticky="w")
        else:
            self._lost.grid_remove()
        if game.has_failed:
            self._say(_("Twenty-Four cannot run"), *game.notes)
            self._open.grid_remove()
            self._stop.configure(text=_("Close"))
            self._stop.focus_set()
        elif game.is_stopping:
            self._say(_("Stopping…"))
        elif game.address:
            advice = _("Keep this window open while anyone plays. Closing it stops the game.")
            self._say(_("Twenty-Four is running"), game.address, advice, *game.notes)
        else:
            self._say(_("Starting…"), *game.notes)
        self._root.after(REFRESH_MS, self._refresh, follower)

    def _say(self, heading: str, *lines: str) -> None:
        self._root.title(heading)  # the taskbar and screen readers have only this
        self._heading.configure(text=heading)
        self._text.configure(text="\n".join(lines))

    def _open_browser(self) -> None:
        if self._game.address:
            open_in_browser(self._game.address)
