import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { keepFeatures } from "../core/features.js";
import { go, reload } from "../core/router.js";
import { count, date, dotted } from "../core/wording.js";
import { button, form, submit } from "../parts/actions.js";
import { confirmed } from "../parts/confirm.js";
import { toggle } from "../parts/fields.js";
import { card, fold, heading, linkRow, rows } from "../parts/layout.js";

function standing({ days, part }) {
  if (!part) return count(days, "day");
  if (part.status === "taking_part") return `You are taking part until ${date(part.ends_at)}`;
  return dotted(
    part.status === "finished" ? "Your part is over" : "You have withdrawn",
    part.data_removed && "your data is left out",
  );
}

export async function studiesScreen() {
  const { items } = await get("/v1/studies");
  const row = (study) => linkRow(`/studies/${study.id}`, "list", study.title, standing(study));
  return [
    heading("Studies", "Taking part is your choice, and you can leave at any time."),
    items.length ? card(null, rows(items.map(row))) : h("p.empty", "No study is open just now."),
  ];
}

function leaving({ id, part }) {
  const state = { remove_data: part.status !== "taking_part" };
  const leave = async (question, verb) => {
    const consequence = state.remove_data
      ? "Nothing of yours will be in the study’s results. Your own history stays as it is."
      : "The whole of Zafu comes back. What the study has gathered so far stays in it.";
    if (!(await confirmed(question, consequence, verb))) return;
    const left = await post(`/v1/studies/${id}/withdraw`, state);
    if (part.status === "taking_part") keepFeatures(left.part.features);
    reload();
  };
  if (part.status === "taking_part")
    return card(
      "Leaving",
      toggle("Also leave out what was gathered", state, "remove_data"),
      button("Withdraw", () => leave("Withdraw from this study?", "Withdraw"), { look: "danger" }),
    );
  const remove = () => leave("Leave your data out?", "Leave it out");
  return !part.data_removed && button("Leave my data out", remove, { look: "danger" });
}

export async function studyScreen({ params: { id } }) {
  const study = await get(`/v1/studies/${id}`);
  const notice = study.data_notice.split("\n\n").map((text) => h("p.hint", text));
  const terms = [h("p.prose", study.consent_text), notice];
  const join = async () => {
    await post(`/v1/studies/${id}/join`, { agree: true });
    go("/", { replace: true });
  };
  return [
    heading(study.title, standing(study), "Study"),
    study.can_join
      ? form(join, card(null, terms), h("div.stack", submit("I agree, and want to take part")))
      : study.part
        ? fold("What you agreed to", terms)
        : [card(null, terms), h("p.notice", "This study is full, or you are in another.")],
    study.part && leaving(study),
  ];
}
