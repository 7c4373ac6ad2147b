import { date } from "../core/wording.js";
import { card, linkRow, rows } from "../parts/layout.js";

export function studyCard(home) {
  if (!home?.study) return null;
  const { study_id, status, ends_at } = home.study;
  const due = ({ id, name }) => linkRow(`/questionnaires/${id}`, "pen", name, "Due now");
  const where = status === "taking_part" ? `Until ${date(ends_at)}` : "Your part is over";
  return card(
    null,
    rows(
      linkRow(`/studies/${study_id}`, "list", "Your study", where),
      home.questionnaires_due.map(due),
    ),
  );
}
