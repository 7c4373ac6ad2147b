import { accountScreen } from "./screens/account.js";
import { checkInScreen } from "./screens/check-in.js";
import { consentScreen } from "./screens/consent.js";
import { courseScreen } from "./screens/course.js";
import { exerciseScreen } from "./screens/exercise.js";
import { feedbackScreen } from "./screens/feedback.js";
import { groundingScreen } from "./screens/grounding.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { intakeScreen } from "./screens/intake.js";
import { memoryScreen } from "./screens/memory.js";
import { newPlanScreen } from "./screens/new-plan.js";
import { pastExercisesScreen } from "./screens/past-exercises.js";
import { planScreen } from "./screens/plan.js";
import { playerScreen } from "./screens/player.js";
import { privacyScreen } from "./screens/privacy.js";
import { profileScreen } from "./screens/profile.js";
import { questionnaireScreen } from "./screens/questionnaire.js";
import { reflectionScreen } from "./screens/reflection.js";
import { remindersScreen } from "./screens/reminders.js";
import { resetScreen } from "./screens/reset.js";
import { sessionScreen } from "./screens/session.js";
import { settingsScreen } from "./screens/settings.js";
import { signInScreen } from "./screens/sign-in.js";
import { silenceScreen } from "./screens/silence.js";
import { studiesScreen, studyScreen } from "./screens/studies.js";
import { suggestionsScreen } from "./screens/suggestions.js";
import { timerScreen } from "./screens/timer.js";
import { trendScreen } from "./screens/trend.js";
import { welcomeScreen } from "./screens/welcome.js";

/**
 * `show({params, query, signal})` gives a screen's elements, one of them an h1. The signal aborts
 * when the user leaves. `back` is where the back arrow leads, `tab` puts the screen in the tab bar,
 * `look` is a hook for styles, and `access` is "anyone", "guest", "account" or, unless said, "member".
 */
export const SCREENS = [
  { path: "/", show: homeScreen, tab: ["Today", "sun"], look: "home" },
  { path: "/history", show: historyScreen, tab: ["History", "bars"] },
  { path: "/memory", show: memoryScreen, tab: ["Memory", "leaf"] },
  { path: "/settings", show: settingsScreen, tab: ["Settings", "sliders"] },

  { path: "/welcome", show: welcomeScreen, access: "guest", look: "welcome" },
  { path: "/sign-in", show: signInScreen, access: "guest", back: "/welcome" },
  { path: "/reset", show: resetScreen, access: "guest", back: "/sign-in" },
  { path: "/consent", show: consentScreen, access: "account" },

  { path: "/check-in", show: checkInScreen, back: "/" },
  { path: "/reflect", show: reflectionScreen, back: "/", look: "talk" },
  { path: "/play/:id", show: playerScreen, look: "dusk" },
  { path: "/feedback/:id", show: feedbackScreen, back: "/" },
  { path: "/grounding", show: groundingScreen, access: "anyone", back: "/", look: "grounding" },
  { path: "/timer", show: timerScreen, back: "/" },
  { path: "/silence", show: silenceScreen, look: "dusk" },
  { path: "/courses/:id", show: courseScreen, back: "/" },
  { path: "/sessions/:id", show: sessionScreen, back: "/history" },
  { path: "/questionnaires/:id", show: questionnaireScreen, back: "/history" },
  { path: "/questionnaires/:id/trend", show: trendScreen, back: "/history" },

  { path: "/suggestions", show: suggestionsScreen, back: "/" },
  { path: "/plan", show: planScreen, back: "/" },
  { path: "/plan/new", show: newPlanScreen, back: "/" },
  { path: "/exercises", show: intakeScreen, back: "/" },
  { path: "/exercises/:id", show: exerciseScreen, back: "/" },
  { path: "/past-exercises", show: pastExercisesScreen, back: "/history" },

  { path: "/settings/profile", show: profileScreen, back: "/settings" },
  { path: "/settings/reminders", show: remindersScreen, back: "/settings" },
  { path: "/settings/account", show: accountScreen, back: "/settings" },
  { path: "/settings/studies", show: studiesScreen, back: "/settings" },
  { path: "/studies/:id", show: studyScreen, back: "/settings/studies" },
  { path: "/settings/privacy", show: privacyScreen, access: "account", back: "/settings" },
];
