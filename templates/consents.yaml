# Raise a version whenever its text changes in meaning. Users are then asked again.
- purpose: service
  version: 1
  required: true
  title: Using Zafu
  text: >-
    Zafu makes meditations from what I tell it, which may be about my health. It stores that,
    encrypted, until I delete it. It is not therapy or a crisis service. If my words suggest that
    someone is at risk, a clinician who looks after this service may read them.
- purpose: teachers
  version: 1
  title: Help teachers improve Zafu
  text: >-
    Teachers may read and hear the sessions that I make while this is on, with my notes, in order
    to rate them. They do not see my email address.
- purpose: training
  version: 1
  title: Help train Zafu's models
  text: >-
    What I write while this is on, and what Zafu writes for me, may be copied into examples that
    tune its language models. The copies do not carry my account or email address, but they do carry
    my words. Turning this off keeps me out of later copies. It cannot untrain a model.
