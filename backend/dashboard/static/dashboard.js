// Comforts only. Every page works without this file.
const REFRESH_MS = 2000;

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    time.textContent = moment.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

function listenInPlace() {
  const panel = document.querySelector("#listening");
  if (!panel) return;
  const status = panel.querySelector("#playing");
  const audio = panel.appendChild(new Audio());
  let current = null;
  const show = (state, message) => {
    if (current) current.dataset.state = state;
    status.textContent = message;
    if (!state) current = null;
  };
  panel.hidden = false;
  audio.addEventListener("playing", () => show("playing", "Playing."));
  audio.addEventListener("ended", () => show("", ""));
  audio.addEventListener("error", () => show("", "It could not be spoken. Is a worker running?"));
  for (const link of document.querySelectorAll("a.play")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const wasPlaying = current === link;
      audio.pause();
      show("", "");
      if (wasPlaying) return;
      current = link;
      show("waiting", "The voice is getting ready.");
      const [voice, pace] = ["#voice", "#pace"].map((id) => panel.querySelector(id).value);
      audio.src = `${link.href}?${new URLSearchParams({ voice, pace })}`;
      // A refusal also fires `error`, and an interruption by the next click needs no word.
      audio.play().catch(() => {});
    });
  }
}

// A region marked data-live is fetched again until the server stops marking it.
async function followLiveRegion() {
  let region = document.querySelector("[data-live]");
  let last = "";
  while (region?.hasAttribute("data-live")) {
    await new Promise((resume) => setTimeout(resume, REFRESH_MS));
    const reply = document.hidden ? null : await fetch(location.pathname).catch(() => null);
    if (!reply?.ok) continue;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById(region.id);
    if (!fresh) return;
    if (fresh.outerHTML === last) continue;
    last = fresh.outerHTML;
    const stops = (within) => [...within.querySelectorAll("a, button")];
    const focused = stops(region).indexOf(document.activeElement);
    localiseTimes(fresh);
    region.replaceWith(fresh);
    stops(fresh)[focused]?.focus();
    region = fresh;
  }
}

function warnBeforeLosingWords() {
  const unsaved = new Set();
  document.addEventListener("input", ({ target }) => {
    if (target.form?.hasAttribute("data-keep")) unsaved.add(target.form);
  });
  document.addEventListener("submit", ({ target }) => unsaved.delete(target));
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
}

localiseTimes(document);
listenInPlace();
followLiveRegion();
warnBeforeLosingWords();
document.querySelector("[data-select]")?.select();
