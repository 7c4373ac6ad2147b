import { checkInCard } from "../cards/check-in.js";
import { courseCard } from "../cards/course.js";
import { exerciseCard } from "../cards/exercise.js";
import { planCard } from "../cards/plan.js";
import { questionnairesCard } from "../cards/questionnaires.js";
import { favouritesCard, recentCard } from "../cards/sessions.js";
import { studyCard } from "../cards/study.js";
import { suggestionCard } from "../cards/suggestion.js";
import { waysCard } from "../cards/ways.js";
import { weekCard } from "../cards/week.js";
import { keepCountry, keepTimezone } from "../core/account.js";
import { get } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { keepFeatures } from "../core/features.js";
import { drop, recall } from "../core/local.js";
import { isReachable, onReturn } from "../core/network.js";
import { go, reload } from "../core/router.js";
import { sendSits } from "../core/sits.js";
import { sendWorse } from "../core/worse.js";
import { explain } from "../parts/toast.js";

/**
 * Each takes the answer of GET /v1/home (null when offline) and the screen's signal, and gives its
 * elements or nothing. One that fetches more may be async: it appears when it is ready.
 */
const CARDS = [
  studyCard,
  planCard,
  suggestionCard,
  courseCard,
  waysCard,
  exerciseCard,
  weekCard,
  favouritesCard,
  recentCard,
  questionnairesCard,
];

// A poor signal must not keep anyone from the timer for long.
const PATIENCE = 8000;

async function fetchHome() {
  if (!isReachable()) return null;
  try {
    await sendSits();
    if (isReachable()) await sendWorse();
    return await get("/v1/home", { patience: PATIENCE });
  } catch (problem) {
    if (problem.code === "offline") return null;
    throw problem;
  }
}

function slot(card, home, signal) {
  const element = h("div.slot");
  const content = card(home, signal);
  if (content instanceof Promise) content.then((later) => fill(element, later), explain);
  else fill(element, content);
  return element;
}

export async function homeScreen({ signal }) {
  const home = await fetchHome();
  if (home?.consents_needed.length) {
    drop("consented");
    return go("/consent", { replace: true });
  }
  if (home) keepFeatures(home.features);
  if (home) keepTimezone(home.profile);
  if (home && home.profile.country !== recall("country")) keepCountry(home.profile.country);
  onReturn(reload, signal);
  return h(
    "div.home",
    checkInCard(),
    h(
      "div.stack",
      CARDS.map((card) => slot(card, home, signal)),
    ),
  );
}
