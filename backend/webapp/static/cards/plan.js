import { h } from "../core/dom.js";
import { has } from "../core/features.js";
import { dotted } from "../core/wording.js";
import { iconButton } from "../parts/actions.js";
import { beginActivity, whenAndHowLong } from "../parts/activities.js";
import { icon } from "../parts/icons.js";
import { currentPlan, todayIn } from "../screens/plan.js";

export async function planCard(home) {
  const plan = home && has("plans") && (await currentPlan());
  if (!plan) return null;
  const today = plan.days.find(({ date }) => date === todayIn(plan, home.profile));
  const left = today?.activities.filter(({ status }) => status === "planned") ?? [];
  const isAhead = (each) => Date.parse(each.starts_at) + each.minutes * 60_000 > Date.now();
  const next = left.find(isAhead) ?? left.at(-1);
  return h(
    "section.card.split",
    h(
      "a.course-name",
      { href: "#/plan" },
      h("p.eyebrow", "In your plan today"),
      h("h2", next?.title ?? "Nothing more today"),
      h("p.hint", next ? dotted(whenAndHowLong(next), next.why) : "See the rest of the week"),
    ),
    next?.kind === "meditation"
      ? iconButton("play", `Begin ${next.title}`, () => beginActivity(plan, next), "soft")
      : icon("next"),
  );
}
