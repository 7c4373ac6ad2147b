import { keep, recall } from "../core/local.js";
import { choices } from "../parts/fields.js";
import { h } from "../core/dom.js";
import { card, heading, linkRow, rows } from "../parts/layout.js";

const THEMES = [
  { id: null, name: "Automatic" },
  { id: "light", name: "Light" },
  { id: "dark", name: "Dark" },
];

function setTheme(theme) {
  keep("theme", theme);
  dispatchEvent(new Event("themechange"));
}

export const settingsScreen = () => [
  heading("Settings"),
  card(
    null,
    rows(
      linkRow("/settings/profile", "person", "About you", "Country, experience, goals, streak"),
      linkRow("/settings/reminders", "bell", "Reminders", "A nudge from your calendar"),
      linkRow("/settings/account", "mail", "Account", "Email, password, signing out"),
      linkRow("/settings/studies", "list", "Studies", "Take part in research, or leave it"),
      linkRow("/settings/privacy", "lock", "Privacy and data", "Consents, export, import, delete"),
    ),
  ),
  card(
    null,
    choices("Appearance", { theme: recall("theme") }, "theme", THEMES, {
      look: "segments",
      changed: setTheme,
    }),
  ),
  h("p.hint.centred", "Zafu is not therapy, a medical device or a crisis service."),
];
