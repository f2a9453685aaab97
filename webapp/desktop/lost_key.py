"""The window's `twentyfour classes`: choose a class, and get a new key for its owner."""

import tkinter
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tkinter import font, ttk

from webapp.languages import system_gettext as _
from webapp.store import owners
from webapp.store.database import Unusable
from webapp.store.notices import translated

REFRESH_MS = 100
MOST_ROWS = 8


class LostKey:
    def __init__(self, root: tkinter.Tk, folder: Path, large: font.Font) -> None:
        self._folder, self._large = folder, large
        self._top = top = tkinter.Toplevel(root)
        top.title(_("Lost key"))
        top.transient(root)
        top.resizable(False, False)
        self._frame = frame = ttk.Frame(top, padding=24)
        frame.pack()
        frame.columnconfigure(0, weight=1)
        self._text = ttk.Label(frame, wraplength=480)
        self._list = ttk.Treeview(frame, columns=("pupils", "teachers"), selectmode="browse")
        self._make = ttk.Button(frame, text=_("Make a new key"), padding=8, command=self._ask)
        self._close = ttk.Button(frame, text=_("Close"), padding=8, command=top.destroy)
        top.bind("<Escape>", lambda _event: self._close.invoke())
        top.protocol("WM_DELETE_WINDOW", lambda: self._close.invoke())
        self._text.grid(row=0, columnspan=2, sticky="w", pady=(0, 16))
        self._close.grid(row=2, column=1)
        self._close.focus_set()
        try:
            self._offer(owners.all_classes(folder))
        except Unusable as fault:
            self._text.configure(text=translated(fault.args[0], _))
        top.wait_visibility()
        top.grab_set()

    def _offer(self, classes: list[owners.Owned]) -> None:
        if not classes:
            self._text.configure(text=_("There are no classes on this computer."))
            return
        advice = _(
            "Choose a class to give its owner a new key. The old key stops working, and the owner is signed"
            " out everywhere. Pupils' cards stay as they are."
        )
        self._text.configure(text=advice)
        columns = ("#0", _("Class"), 170), ("pupils", _("Pupils"), 80), ("teachers", _("Teachers"), 230)
        for column, heading, width in columns:
            self._list.heading(column, text=heading, anchor="w")
            self._list.column(column, width=width)
        for each in classes:
            teachers = ", ".join(name or "—" for name in each.teachers)
            pupils = _("Deleted") if each.pupils is None else each.pupils
            self._list.insert("", "end", each.id, text=each.name, values=(pupils, teachers))
        self._list.configure(height=min(len(classes), MOST_ROWS))
        self._list.grid(row=1, columnspan=2, pady=(0, 16))
        if len(classes) > MOST_ROWS:
            bar = ttk.Scrollbar(self._frame, command=self._list.yview)
            bar.grid(row=1, column=2, sticky="ns", pady=(0, 16))
            self._list.configure(yscrollcommand=bar.set)
        self._list.bind("<<TreeviewSelect>>", lambda _event: self._make.state(["!disabled"]))
        self._list.focus(classes[0].id)
        self._list.bind("<space>", lambda _event: self._list.selection_set(self._list.focus()))
        self._list.focus_set()
        self._make.state(["disabled"])
        self._make.grid(row=2, column=0, sticky="e", padx=8)

    def _ask(self) -> None:
        (class_id,) = self._list.selection()
        name = self._list.item(class_id, "text")
        for widget in self._frame.grid_slaves(row=1):
            widget.grid_remove()
        self._make.grid_remove()
        self._text.configure(text=_("Making a new key…"))
        self._close.state(["disabled"])  # or the key would be made and never seen
        self._await(ThreadPoolExecutor().submit(owners.new_key, self._folder, class_id), name)

    def _await(self, key: Future[str], class_name: str) -> None:
        if not key.done():
            self._top.after(REFRESH_MS, self._await, key, class_name)
            return
        self._close.state(["!disabled"])
        self._close.focus_set()
        if fault := key.exception():
            self._text.configure(text=translated(fault.args[0], _))
            return
        advice = _(
            "The owner of {name} signs in with this key, under Teach, then Your classes. Write it down, and"
            " keep it from pupils."
        )
        self._text.configure(text=advice.format(name=class_name))
        box = ttk.Entry(self._frame, font=self._large, justify="center")
        box.insert(0, key.result())
        box.state(["readonly"])
        box.grid(row=1, columnspan=2, sticky="ew", pady=(0, 16), ipady=8)
