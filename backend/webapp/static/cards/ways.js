import { h } from "../core/dom.js";
import { has } from "../core/features.js";
import { icon } from "../parts/icons.js";
import { rowText } from "../parts/layout.js";

const tile = (path, symbol, title, detail) =>
  h("a.card.tile", { href: `#${path}` }, h("span.badge", icon(symbol)), rowText(title, detail));

export const waysCard = () =>
  h(
    "div.tiles",
    has("reflections") && tile("/reflect", "talk", "Talk it over", "Reflect, then sit"),
    tile("/timer", "bowl", "Timer", "Just you and a bell"),
  );
