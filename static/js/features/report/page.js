// A printable document's button, and its dates in the reader's own time zone.
document.getElementById("print")?.addEventListener("click", () => print());

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, {
    dateStyle: "long",
    timeStyle: "short",
  });
}
