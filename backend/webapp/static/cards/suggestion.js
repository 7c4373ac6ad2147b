import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { link } from "../parts/actions.js";
import { notices } from "../parts/layout.js";
import { beginButton } from "../screens/suggestions.js";

export async function suggestionCard(home) {
  if (!home) return null;
  const found = await get("/v1/recommendations");
  // A course's next day already has a card of its own.
  const top = found.items.find(({ course }) => !home.courses.some(({ id }) => id === course));
  if (!top) return notices(found.notices.filter(({ code }) => code !== "paused_for_study"));
  return h(
    "section.card.stack.onward",
    h(
      "div.split",
      h(
        "div.course-name",
        h("p.eyebrow", `Suggested · ${top.minutes} min`),
        h("h2", top.title),
        h("p.hint", top.reason),
      ),
      beginButton(top, "soft"),
    ),
    notices(found.notices),
    link("More suggestions", "/suggestions", { look: "plain" }),
  );
}
