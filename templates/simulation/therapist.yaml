# What the therapist says without a model. Model-written. The therapist never sees the profile.
echo:
  - So {clause}.
  - It sounds as if {clause}.
  - You are saying that {clause}.
  - From what you say, {clause}.
  - As you see it, {clause}.
  - What stands out is that {clause}.
summary:
  - Earlier you said that {clause}.
  - One thing to take from today is that {clause}.
acknowledging: [Thank you., I see., All right., That helps me to understand., Thank you for explaining., That makes sense.]
painful: [That sounds very hard., That is a lot to be living with.]
concern:
  - That sounds serious, and I am glad that you said it. A crisis line or a doctor can help with this today.
  - Your safety matters most here. Please talk to a doctor, a crisis line or someone near you today.
closing:
  - Thank you for talking it through today.
  - We can leave it there for today, and pick it up next time.
  - That seems a good place to stop. Thank you for being so open.
  - Our time is nearly up. Thank you for coming.
# A reflection that fits whatever was said on a topic.
reflecting:
  situation: [You have been carrying a lot., This has been taking up a lot of room., It has reached the point where you wanted to talk about it., It is not letting up.]
  feelings: [That is an uncomfortable way to feel., It really gets to you., Those feelings are hard to shake off., It takes a lot out of you.]
  effects: [It is spilling into the rest of your life., You are paying a price for it., It has changed how your days go., You can see what it is costing you.]
  history: [So it has not always been like this., You can see how it came about., You remember things being different.]
  people: [You have been holding much of this yourself., You think about how it is for other people too., Letting someone in is not a simple thing for you.]
  helps: [You already know something that makes a difference., So there are moments when it eases., You have found a little room for yourself.]
  wants: [That matters a great deal to you., You have a picture of how things could be., You are ready for something to change.]
  idea: [You are weighing it up., You would want to do it in your own way.]
  step: [That feels within reach., You have a place to begin.]
asking:
  situation: ["What else is going on?", "What is a typical day like?", "What more can you say about that?"]
  feelings: ["How does that leave you feeling?", "What is that like for you?", "What feelings come with it?", "How do you feel when it is at its worst?"]
  effects: ["How is it affecting the rest of your life?", "What has changed from day to day?", "What has it been getting in the way of?", "Has it affected other parts of your life?"]
  history: ["How did it come to be this way?", "What do you remember about how it began?", "Has it always been like this?"]
  people: ["Who is around you in all this?", "How are the people in your life involved?", "Is there anyone you can talk to?"]
  helps: ["What helps, even a little?", "When is it a bit easier?", "What have you found that makes a difference?"]
  wants: ["What would you like to be different?", "What are you hoping for?", "If things went well, what would change?"]
  idea: ["What do you make of that?", "How does that sound to you?", "Would that be worth a try?"]
  step: ["What is one small thing that you could do this week?", "Where might you begin?", "What would be a first step?"]
informing:
  - Some people find it useful to stop for a minute and listen to the sounds around them.
  - One option is to name a feeling when it comes, and let it be there for a moment.
  - A short pause at the same time each day is often easier to keep up than a long one.
  - Writing a worry down can make it easier to set aside for a while.
  - Some people take a few minutes of quiet between one part of the day and the next.
