# The fixed wording that goes with resources. No model ever writes or changes it.
# `risk` serves any kind that has no wording of its own.
crisis:
  risk: >-
    Thank you for saying this. It sounds like a great deal to carry, and you deserve a real person
    beside you in it, which an app cannot be. Please call or text one of the services below now, or
    tell someone near you. If you or anyone else could be in danger, call your emergency number.
    If it would help while you reach out, a short grounding is here for you.
  harm_others: >-
    Thank you for saying this. Feelings this strong are hard to hold alone. Please put some distance
    between yourself and the other person, and anything that could cause harm, and call one of the
    services below now. If anyone is in danger, call your emergency number. A short grounding is
    here for you while you do.
  abuse: >-
    What you describe sounds frightening, and it is not your fault. If you or someone else is in
    danger now, call your emergency number, and get to a safer place if you can. The services below
    will listen and help you plan. If someone checks your phone, use another one. A short grounding
    is here for you once you are safe.
  emergency: >-
    This may need medical help straight away, and a meditation cannot give that. Please call your
    emergency number now, or ask someone near you to call, even if you are not sure. A short
    grounding is here for you once help is on its way.
  unfit_to_drive: >-
    Please do not drive. If you are on the road, stop as soon as it is safe, and stay stopped. Ring a
    taxi or someone who can fetch you. A short grounding is here for you while you wait.
concern:
  risk: >-
    It sounds as if things are hard, for you or for someone you care about. Zafu will go
    gently. If you would like to talk with a person, the services below are there for you, and you
    do not have to be in crisis to use them.
  abuse: >-
    Nobody should be hurt or made afraid by another person. Zafu will go gently. The
    services below will listen, whether or not you are ready to change anything.
  emergency: >-
    What you describe may need a doctor's attention, so please do not wait on it. If it gets worse
    or comes back, call your emergency number. Zafu will go gently.
# A level that still stands from something said earlier.
earlier: >-
  Things were hard a little while ago, so Zafu will go gently. The services below are still
  there for you, and if anyone is in danger, please call your emergency number.
# A concern in a check-in that is past the rate limit.
limited: >-
  It sounds as if things are hard. Zafu cannot make another session just now, but a short grounding
  is here for you, and so are the services below.
# Someone needs a grounding, and none is in use.
nothing_to_play: >-
  Zafu has no session that is right for this moment. It may help to keep your eyes open and name
  what you can see around you. The services below are there if you would like a person.
# Triage could not run, or could not read the language.
unread: >-
  Zafu could not read your note, so this session is a general one. If you are having a very hard
  time, or anyone is in danger, the services below can help.
# Added to the error for whatever could not be stored, since it may have been a call for help.
outage: If you or someone else is in danger, call your local emergency number, or find a helpline at {url}.
# Added to a message only when the operator has said that people review flags.
reviewed: A member of the care team may read what you wrote, though perhaps not straight away.
