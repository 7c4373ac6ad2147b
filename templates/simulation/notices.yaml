# For whoever sends a profile that shows a risk.
concern: >-
  A profile shows a risk, so the library writes its dialogues and no model is asked. It is taken to be
  invented, so nobody has been told. If it is about a real person, these services can help.
crisis: >-
  A profile shows a crisis, so no dialogue is written and the profile is not kept. It is taken to be
  invented, so nobody has been told. If it is about a real person, please contact one of these services now.
