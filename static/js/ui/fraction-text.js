// A fraction to be seen, and to be heard.
/** @import { Fraction } from "../core/fraction.js" */
import { html } from "./dom.js";
import { _ } from "./text.js";

/** @param {Fraction} value */
export function stacked(value) {
  const sign = value.top < 0 ? "−" : "";
  if (value.bottom === 1) return html`${sign}${Math.abs(value.top)}`;
  const parts = html`<span>${Math.abs(value.top)}</span><span>${value.bottom}</span>`;
  const pile = html`<span class="fraction">${parts}</span>`;
  return html`<span role="img" aria-label=${spoken(value)}>${sign}${pile}</span>`;
}

/** Like "eight thirds". @param {Fraction} value @returns {string} */
export function spoken({ top, bottom }) {
  if (top < 0) return _("minus {value}", { value: spoken({ top: -top, bottom }) });
  if (bottom === 1) return `${top}`;
  const count = _("one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen").split(",")[
    top - 1
  ];
  const parts = (
    top === 1
      ? _("half,third,quarter,fifth,sixth,seventh,eighth,ninth,tenth,eleventh,twelfth,thirteenth")
      : _(
          "halves,thirds,quarters,fifths,sixths,sevenths,eighths,ninths,tenths,elevenths,twelfths,thirteenths",
        )
  ).split(",")[bottom - 2];
  return parts
    ? _("{count} {parts}", { count: count ?? top, parts })
    : _("{top} over {bottom}", { top, bottom });
}
