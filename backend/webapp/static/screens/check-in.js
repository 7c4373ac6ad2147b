import { getCatalog } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { discard, draft } from "../core/drafts.js";
import { has } from "../core/features.js";
import { keep, recall } from "../core/local.js";
import { go } from "../core/router.js";
import { fromId } from "../core/wording.js";
import { button, form, submit } from "../parts/actions.js";
import { answered, choices, select, stress, toggle, words } from "../parts/fields.js";
import { fold, heading } from "../parts/layout.js";
import { startSession } from "../sound/starting.js";

const LENGTHS = [3, 5, 10, 15, 20, 30];
const CATEGORIES = new Map([
  ["starting-the-day", "Starting the day"],
  ["ready-to-work", "Ready to work"],
  ["taking-a-break", "Taking a break"],
  ["socializing", "With other people"],
  ["big-event", "Before something big"],
  ["winding-down", "Winding down"],
  ["sos", "When it’s hard"],
]);
const AUTOMATIC = "Let Zafu choose";

/** What carries over from one check-in to the next. None of it says how anyone felt. */
export const preferences = () => recall("preferences", { minutes: 10, bells: true });

export const checkInDraft = () => draft("check-in", preferences());

/** Starts a session from the check-in, with `changes` on top. */
export async function beginFromCheckIn(changes = {}) {
  const { stress_before, ...asked } = { ...checkInDraft(), ...changes };
  const { minutes, voice, pace, guidance, bells } = asked;
  const session = await startSession("/v1/sessions", answered(asked), {
    stress_before,
    replace: true,
  });
  keep("preferences", answered({ minutes, voice, pace, guidance, bells }));
  if (session) discard("check-in");
  return session;
}

export function lengthChoices(state, changed) {
  const options = [...new Set([...LENGTHS, state.minutes])]
    .sort((a, b) => a - b)
    .map((id) => ({ id, name: id, spoken: `${id} minutes` }));
  return choices("Minutes", state, "minutes", options, { look: "segments", changed });
}

function groupedGoals(goals) {
  const order = [...CATEGORIES.keys()];
  return [...goals]
    .sort((a, b) => order.indexOf(a.category) - order.indexOf(b.category))
    .map((goal) => ({ ...goal, group: CATEGORIES.get(goal.category) ?? fromId(goal.category) }));
}

export async function checkInScreen() {
  const catalog = await getCatalog();
  const state = checkInDraft();
  const [lengths, techniques] = [h("div"), h("div")];
  const showTechniques = () => {
    const allowed = catalog.goals.find(({ id }) => id === state.goal)?.techniques;
    const options = catalog.techniques.filter(({ id }) => allowed?.includes(id) ?? true);
    const summary = h("span");
    const describe = () => fill(summary, options.find(({ id }) => id === state.technique)?.summary);
    fill(
      techniques,
      select("Technique", state, "technique", options, {
        none: AUTOMATIC,
        hint: summary,
        changed: describe,
      }),
    );
    describe();
  };
  const showLengths = () =>
    fill(
      lengths,
      lengthChoices(state, () => (exact.querySelector("select").value = state.minutes)),
    );
  const everyLength = Array.from({ length: 58 }, (_, index) => ({
    id: index + 3,
    name: `${index + 3} minutes`,
  }));
  const exact = select("Another length", state, "minutes", everyLength, { changed: showLengths });
  showLengths();
  showTechniques();
  const talk = () => {
    const talking = draft("reflection");
    talking.text ||= state.note;
    talking.minutes = state.minutes;
    go("/reflect");
  };
  return [
    heading("How are you arriving?", "Answer as much or as little as you like."),
    form(
      beginFromCheckIn,
      choices("Right now I feel", state, "mood", catalog.moods, { optional: true }),
      words("What’s on your mind?", state, "note", { placeholder: "A few words are plenty" }),
      lengths,
      select("What it’s for", state, "goal", groupedGoals(catalog.goals), {
        none: "Surprise me",
        hint: !has("personal_sessions") && "During your study, this is what chooses the session.",
        changed: showTechniques,
      }),
      stress("Stress right now", state, "stress_before"),
      fold(
        "Technique, voice and more",
        techniques,
        select("Guidance", state, "guidance", catalog.guidance, { none: AUTOMATIC }),
        select("Voice", state, "voice", catalog.voices, { none: AUTOMATIC }),
        select("Pace", state, "pace", catalog.paces, { none: AUTOMATIC }),
        exact,
        toggle("Bells", state, "bells"),
      ),
      h(
        "div.dock",
        h(
          "div.buttons",
          has("reflections") && button("Talk first", talk, { symbol: "talk" }),
          submit("Begin", "play"),
        ),
      ),
    ),
  ];
}
