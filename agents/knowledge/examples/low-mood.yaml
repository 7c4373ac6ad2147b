# Model-written ways of asking for the notes in templates/wellbeing/low-mood.yaml.
low-mood-bad-days: ["I feel down today.", "Why am I so unhappy?", "How can I lift my mood?",
  "I feel gloomy and fed up.", "feeling blue for no reason", "today is just rubbish", "I woke up in a funk",
  "I feel meh and flat today", "having a really low day", "I'm just sad today",
  "nothing's wrong but I feel miserable", "I'm down in the dumps", "how do I get through an off day",
  "I feel low and can't explain it"]
low-mood-motivation: ["How do I get motivated?", "I have no energy or drive for anything.",
  "I cannot be bothered.", "Everything feels like too much effort.",
  "the dishes pile up and I just sit there", "I've lost all my get up and go",
  "even showering seems like a mountain", "I keep waiting to feel like doing things",
  "I have zero motivation", "I don't feel like doing anything at all",
  "I've been on the sofa all day and can't get going", "simple chores feel impossible",
  "how do I start when I don't want to"]
low-mood-mornings: ["I cannot face getting up.", "I want to stay in bed all day.",
  "I can't drag myself out of bed", "mornings are the heaviest part",
  "I wake with dread and hide under the duvet", "I lie there until noon",
  "how do I start the day when I feel this low", "I hit snooze because I can't face the day",
  "getting up is the hardest bit", "I feel worst when I first wake", "I don't see a reason to get out of bed",
  "every morning feels like lead"]
low-mood-no-enjoyment: ["I do not enjoy anything.", "I feel empty inside.",
  "my hobbies do nothing for me now", "everything feels grey", "I've lost interest in what I used to love",
  "I don't look forward to anything", "even music and food give me no pleasure",
  "things I loved are boring now", "I can't feel joy", "life has lost its colour",
  "I go out and feel nothing", "nothing excites me"]
low-mood-harsh-thoughts: ["I am not good enough.", "I hate myself for messing up.", "I have low self-esteem.",
  "I feel stupid and worthless.", "I'm such a failure", "I ruin everything", "I talk to myself horribly",
  "I feel like a loser", "how do I stop putting myself down", "I'm a waste of space",
  "I can't do anything right", "I keep calling myself pathetic", "why am I so hard on myself",
  "I feel like I let everyone down"]
low-mood-comparison: ["I compare myself with everyone.", "Instagram makes me feel bad about my life.",
  "all my friends have houses and kids and I don't", "I feel behind in life",
  "other people seem so happy online", "I envy my sister's success", "scrolling makes me feel inadequate",
  "everybody else has their life together", "my classmates are all more successful",
  "social media makes me feel rubbish", "I'm falling behind my peers",
  "I measure myself against others constantly"]
low-mood-movement-and-light: ["Does exercise help mood?", "I get the winter blues.",
  "would a walk make me feel less down", "the dark months flatten me", "I haven't been outside in days",
  "does sunshine help with feeling low", "grey weather gets to me", "I always slump in January",
  "will getting outdoors lift me", "is running good for depression",
  "I sit indoors with the curtains shut and feel worse", "short days make me gloomy"]
low-mood-telling-someone: ["How do I open up about how I feel?", "I do not want to burden anyone.",
  "Nobody knows that I am struggling.", "I keep pretending I'm fine",
  "how do I tell my family that I'm depressed", "I don't know how to ask for support",
  "should I let a friend know how low I am", "I hide my sadness from everyone",
  "how do I say that I'm not okay", "I put on a brave face", "I'm embarrassed to admit I'm low",
  "who should I tell and how", "I don't want to worry my partner with my mood"]
low-mood-when-to-get-help: ["Do I have depression?", "I have felt miserable for weeks.",
  "is this more than just sadness", "I've been down for months and it won't shift",
  "when should I see a doctor about my mood", "could I be clinically depressed",
  "do I need professional help for feeling low", "I think I might be depressed",
  "this low has lasted over a month", "what's the difference between sad and depressed",
  "should I get therapy for my mood", "I feel hopeless most days"]
