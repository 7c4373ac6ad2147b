import { has } from "../core/features.js";
import { card, linkRow, rows } from "../parts/layout.js";

export const exerciseCard = (home) =>
  home &&
  (has("exercises") || has("plans")) &&
  card(
    null,
    rows(
      linkRow("/exercises", "steps", "Work through something", "A ten-minute exercise"),
      linkRow("/plan", "calendar", "Your weekly plan", "Small things for seven days"),
    ),
  );
