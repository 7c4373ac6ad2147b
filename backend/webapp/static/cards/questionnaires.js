import { get } from "../core/api.js";
import { card, linkRow, rows } from "../parts/layout.js";

export async function questionnairesCard(home) {
  // Nobody is asked to score their symptoms before they have sat once.
  // In a study, its own card asks.
  if (!home?.stats.sits || home.study || !home.questionnaires_due.length) return null;
  const due = (await get("/v1/questionnaires")).items.filter((each) => each.due);
  const row = ({ id, name, summary }) => linkRow(`/questionnaires/${id}`, "list", name, summary);
  return card("If you’d like to take stock", rows(due.map(row)));
}
