# The headings of a profile. What stands under any other heading is sorted by its words.
topics:
  situation: [situation, concern, concerns, problem, problems, presenting problem, presenting issue, issue, issues]
  feelings: [feelings, mood, emotions]
  effects: [effects, symptoms, impact]
  history: [history, background]
  people: [people, family, relationships, support]
  helps: [helps, coping, strengths]
  wants: [wants, goal, goals, hopes]
# How a value that is only a phrase is said, by its topic.
phrases:
  situation: I have been struggling with {}.
  feelings: I have been feeling {}.
  effects: I have been dealing with {}.
  history: Part of the background is {}.
  people: When I think of who is around, there is {}.
  helps: I get some relief from {}.
  wants: What I am hoping for is {}.
# These describe the client to a model, and are not said.
unsaid: [id, name, age, gender, sex, pronouns, occupation, job, personality, style, tone]
