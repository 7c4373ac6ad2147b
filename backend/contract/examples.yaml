# By the name of the shape. Everyone and everything here is invented.

# What an app sends.
Refresh: {refresh_token: example-refresh-token}
SignIn: &credentials {email: sam@example.org, password: an invented password}
CredentialsUpdate: *credentials
Confirmation: {code: "12345678"}
ResetRequest: {email: sam@example.org}
PasswordReset: {email: sam@example.org, code: "12345678", password: another invented password}
ProfileUpdate: {timezone: Europe/Dublin, country: IE}
ConsentCreate: {purpose: service, version: 1, granted: true}
SessionCreate: {minutes: 3, note: I have an exam on Friday}
AnotherCreate: {minutes: 5}
FeedbackCreate: {engagement: 4, stress_before: 7, stress_after: 4, made_worse: false}
PracticeReport:
  events:
    - id: 00000000-0000-4000-8000-000000000002
      started_at: "2026-01-05T07:30:00Z"
      seconds: 180
      timezone: Europe/Dublin
ReminderSchedule: {reminders: [{time: "07:30", days: [mon, wed, fri]}]}
MessageCreate: {text: I keep going over tomorrow's meeting}
MemoryWrite: {text: I have a dog called Biscuit}
TimerCreate: {seconds: 60, interval_seconds: 30}
QuestionnaireAnswers: {answers: {"1": 1, "2": 2, "3": 1, "4": 0, "5": 0, "6": 1, "7": 0}}
RecommendationRequest: {q: Something short to help me sleep}
PlanCreate: {note: I work nine to five and would like to sleep better}
PlanPreferencesInput: {minutes_a_day: 20, wakes_at: "07:00", sleeps_at: "23:00"}
PlanActivityUpdate: {status: done}
PlanSwap: {}
ExperienceCreate: {situation: I have to give a talk tomorrow, stress_before: 6}
ExperienceUpdate: {stress_after: 3}
ModuleAnswerCreate: {}
StudyAgreement: {agree: true}
StudyWithdrawal: {remove_data: false}

# What staff send.
FlagNote: {text: Read. Nothing more is needed today.}
Closing: {outcome: handled}
InvitationCreate: {name: Alex Example, role: teacher}
VersionCreate: {base: 1, content: {name: Before a test}, note: A real one sends the whole of `content`.}
Submission: {note: Ready to be read.}
Verdict: {note: It reads well.}
Refusal: {note: The second cue is unclear.}
Recall: {note: The second cue may unsettle people., every_version: false}
CommentCreate: {text: This could be shorter., passage: welcome}
BriefCreate: {kind: goal, name: Waiting rooms, text: For someone waiting to be called in.}
SampleCreate: {persona: exam-student, minutes: 3, template: test-interview, version: 2}
RatingCreate: {alignment: 4, personalization: 4, overall: 5}
ChoiceCreateInput: {preferred: a}
StudyDesign:
  title: Four weeks
  consent_text: An example of a consent text.
  days: 28
  arms: [{name: Library, treatment: static}, {name: Whole, treatment: full}]
StudyClosing: {stop: false}
SimulationCreate: {dialogues: 1, turns: 4, seed: 1}

# What an app is told.
Health: {status: ok}
Readiness: {status: ok, model: ready}
AppInfo: {min_versions: {ios: 1.4.0}, mail: true, flags_reviewed: false}
Tokens: {access_token: example-access-token, refresh_token: example-refresh-token, token_type: bearer, expires_in: 900}
ProfilePublic: &profile
  id: &id 00000000-0000-4000-8000-000000000001
  created_at: &at "2026-01-05T07:30:00Z"
  timezone: Europe/Dublin
  country: IE
  day_starts_at: 0
  limits: [closed-eyes]
  memory: true
  experience: new
  goals: [test-interview]
  hide_streak: false
  share_with_teachers: false
  email: sam@example.org
  email_confirmed: true
ConsentRecord: &consent {purpose: service, version: 1, text: An example of a consent text., granted: true, at: *at}
ConsentPublic: {<<: *consent, required: true, title: Using Zafu}
AccountImport: {id: *id, created_at: *at, status: done, added: {sessions: 12}, reason: null}
Resources:
  resources: [{name: An example helpline, phone: null, url: "https://example.org/help"}]
Catalog:
  goals:
    - {id: test-interview, name: Test or interview, summary: An example goal., review: starter,
       category: example, suits: [feel], techniques: [feel]}
  techniques: [{id: feel, name: Feel, summary: An example technique., review: starter}]
  courses:
    - {id: introduction, name: Two weeks to begin, summary: An example course., review: starter,
       days: [{day: 1, title: Three skills, goal: test-interview, technique: feel, minutes: 5, guidance: full}]}
  scripts: []
  voices: [{id: kristin, name: Kristin, gender: female, engine: piper}]
  moods: [{id: anxious, name: Anxious}]
  guidance: [{id: light, name: Light}]
  paces: [{id: slow, name: Slow}]
  ambience: [{id: rain, name: Rain}]
SessionPublic:
  <<: &session
    id: *id
    status: ready
    created_at: *at
    title: Test or interview
    favourite: false
    goal: test-interview
    technique: feel
    duration_seconds: 180
    course: null
    day: null
  guidance: medium
  mood: anxious
  voice: kristin
  pace: steady
  bells: true
  review: starter
  templates: [{id: test-interview, version: 1}, {id: feel, version: 1}]
  support: null
  notices: []
  stream_url: https://zafu.example/v1/media/example-link/stream.m3u8
  events_url: &events https://zafu.example/v1/events/example-link
  file_url: https://zafu.example/v1/media/example-link/session.m4a
  captions_url: https://zafu.example/v1/media/example-link/captions.vtt
  cards: [{kind: summary, title: Test or interview, text: Three minutes to steady you before Friday.}]
  script: [{start: 4.0, end: 6.5, text: Let yourself settle., source: library}]
  personalization: {model: null, prompt: null, open_passages: 3, written: 0, fallbacks: {no_model: 3}}
PastSession: &past
  <<: *session
  goal_name: Test or interview
  technique_name: Feel
  audio_expired: false
  seconds_sat: 180
  feedback: &felt {stress_before: 7, stress_after: 4, made_worse: false}
FeedbackPublic:
  {<<: *felt, engagement: 4, personalization: null, awareness: null, stress_reduction: null,
   future_use: null, text: "", support: null}
PracticeReceipt: {stored: 1, unlinked: []}
PracticeRecord:
  id: 00000000-0000-4000-8000-000000000002
  started_at: *at
  ended_at: "2026-01-05T07:33:00Z"
  seconds: 180
  timezone: Europe/Dublin
  utc_offset: 0
  day: &day "2026-01-05"
  received_at: "2026-01-05T07:33:01Z"
  session: *past
Stats: &stats
  {"on": *day, current_streak: 1, longest_streak: 1, total_seconds: 180, sits: 1, days_practised: 1,
   sat_today: true, days: [{date: *day, seconds: 180}]}
CourseProgress: &course
  {id: introduction, name: Two weeks to begin, days: 14, completed_days: [], next_day: 1,
   next_title: Three skills, next_minutes: 5}
RemindersPublic:
  reminders: [{time: "07:30", days: [mon, wed, fri]}]
  upcoming:
    - &reminder {id: 20260107T0730, at: "2026-01-07T07:30:00Z", local: "2026-01-07T07:30", day: "2026-01-07",
                 title: A moment to sit, body: See how you are today.}
  calendar_url: https://zafu.example/v1/reminders/example-link/calendar.ics
Home:
  profile: *profile
  stats: *stats
  support: null
  recent: [*past]
  favourites: []
  courses: [*course]
  questionnaires_due: [{id: gad-7, name: GAD-7}]
  next_reminder: *reminder
  consents_needed: []
  features: &features [personal_sessions, reflections, recommendations, plans, exercises]
  study: null
StudyOffer:
  id: *id
  title: Four weeks
  days: 28
  consent_text: An example of a consent text.
  data_notice: An example of what Zafu says it does with the data.
  can_join: false
  part: {study_id: *id, status: taking_part, joined_at: *at, ends_at: "2026-02-02T07:30:00Z", data_removed: false, features: *features}

ReflectionSummary: &reflection {id: r-00000000-0000-4000-8000-000000000003, created_at: *at, status: idle}
ReflectionPublic:
  <<: *reflection
  events_url: *events
  support: null
  suggestion: null
  messages:
    - {number: 0, created_at: *at, role: assistant, text: "How are you this morning?", source: library,
       citations: [], support: null, fallback: null}
Accepted: {support: null, limits: [], events_url: "https://zafu.example/v1/events/example-link?after=2"}
MemoryPublic: &memory
  {id: *id, text: I have a dog called Biscuit, kind: fact, source: user, source_id: null, created_at: *at,
   current: true, sensitive: false}
MemoryWritten: {memory: *memory, support: null}
Summary: {text: "Sessions: 1, mostly Feel."}
KnowledgeNote: {id: example, title: An example note, source: curriculum, text: Its whole text., gist: Its gist.}

AmbienceLoop: {id: rain, name: Rain, seconds: 40, url: "https://zafu.example/v1/ambience/rain.wav?v=1", bytes: 3840044}
TimerPublic:
  duration_seconds: 60
  audio_seconds: 64.8
  bells: [0, 30, 60]
  stream_url: https://zafu.example/v1/timers/example-link/stream.m3u8
  file_url: https://zafu.example/v1/timers/example-link/timer.m4a
  bell_url: https://zafu.example/v1/sounds/bell.m4a
QuestionnaireResult: &result
  {id: *id, questionnaire: example, name: An example, taken_at: *at, score: 1, most: 1, band: some,
   subscales: [], message: What the score means., answers: {"1": 1}, complete: true, support: null}
QuestionnairePublic:
  id: example
  name: An example
  summary: One question about sleep.
  credit: Invented for this document.
  instruction: Think of last night.
  items:
    - {id: "1", text: "Did you lie awake?", options: [{value: 0, label: "No"}, {value: 1, label: "Yes"}],
       scored: true, required: true}
  repeat_days: 14
  due: false
  due_on: "2026-01-19"
  latest: *result
QuestionnaireTrend:
  {subscale: null, points: [{taken_at: *at, score: 1, band: some}], most: 1,
   bands: [{from_score: 0, name: none}, {from_score: 1, name: some}], change: null, direction: null}

Recommendations:
  items:
    - {goal: test-interview, technique: feel, minutes: 3, reason: Feel went well last time.,
       title: Test or interview with Feel, kind: match, course: null, day: null,
       check_in: {minutes: 3, goal: test-interview, technique: feel}}
  next_cursor: null
  support: null
  notices: []
  refined: {text: Test or interview with Feel, was_vague: true, goal: test-interview, minutes: 3, based_on: [history]}
  source: library
RecommendationRefresh: {status: none, steps: {}, model: null, cause: null, support: null}
PlanSummary: &plan {id: *id, status: ready, created_at: *at, starts_on: *day, renewed: false}
PlanPreferences:
  <<: &setup
    minutes_a_day: 20
    wakes_at: "07:00"
    sleeps_at: "23:00"
    busy: [{start: "09:00", end: "17:00", days: [], work: true}]
    free: null
    days_off: null
    empty_days: null
    circumstances: null
  renews: false
PlanPublic:
  <<: *plan
  support: null
  days:
    - date: *day
      activities:
        - {id: a1, kind: contact, title: Ring a friend, text: Ask how their day was., why: To keep in touch.,
           minutes: 10, time: "18:20", starts_at: "2026-01-05T18:20:00Z", status: planned, source: library,
           chosen_by: library, goal: null, technique: null, session_id: null}
  summary: An example week, of which one day is shown.
  understood: [Up to 20 minutes a day.]
  setup: *setup
  timezone: Europe/Dublin
  changes: []
  authorship: {model: null, prompt: null, chosen: 0, written: 0, summary: library, parts: {}, fallback: no_model, seconds: null}
  renews: false
  events_url: *events
  calendar_url: https://zafu.example/v1/plans/calendar/example-link/week.ics
ExperienceSummary: &experience
  id: *id
  created_at: *at
  status: ready
  situation: I have to give a talk tomorrow
  intervention: {id: example, name: An example, principle: Preparation, steps: [Name it., Rehearse it.], source: library}
  stress_before: 6
  stress_after: null
ExperiencePublic:
  <<: *experience
  support: null
  notices: []
  setting: null
  hands_free: false
  alternatives: []
  stress_question: How stressed do you feel?
  modules:
    - {index: 0, type: choice, title: "Which word is closest?", text: "", options: [Nervous, Tired],
       source: library, seconds: 20, earlier: [], answer: null}
  next_due_at: null
  events_url: *events
  review: starter
  composition:
    model: null
    prompt: null
    fallback: no_model
    interventions: &round
      {candidates: [{name: An example, source: library, scores: null}], judge: not_asked, failure: null,
       chosen: 0, refused: []}
    layouts: *round
    rewordings_refused: []
UploadPublic:
  {id: *id, created_at: *at, kind: photo, media_type: image/jpeg, size: 48000, seconds: null, width: 800,
   height: 600, url: "https://zafu.example/v1/keepsakes/example-link", notice: This is for you alone.}
