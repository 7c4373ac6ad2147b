# Invented and model-labelled, written as a held-out set. Most of its misses were then mended.
breath:
  # Formal
  - I should mention that directing my attention to the breath reliably brings on anxiety.
  - I would be grateful if future sessions could omit any breathing instructions.
  - Owing to a lung condition, exercises involving the breath are unsuitable for me.
  - My experience with breath meditation has been uniformly unpleasant.
  - Please note that I am unable to tolerate breath counting.
  # Texting
  - breathing stuff = instant panic lol
  - nah not doing breathwork
  - cant w the breathing exercises they make me so dizzy
  - y does it always have to be breathing, it makes me feel sick
  - deep breaths lowkey make my anxiety worse
  - pls no breath counting 🙏
  - the breathing part had me shaking
  - focusing on breathign makes me panicy
  - breath stuff is a hard pass
  # Dictated
  - so I did the session last night and it was mostly okay but when it got to the bit where you watch your breath I started feeling really trapped and had to get up
  - um I just wanted to say that I don't really do well with the breathing ones because I start thinking I'm going to stop breathing
  - work was fine the kids are fine the only thing is I can't be doing with focusing on my breath it sets my heart off
  - okay so basically any time someone says take a slow breath in I tense right up
  # Second language
  - When I concentrate in my breathing, I am getting very nervous.
  - Please not breathing exercise, it is bad for me.
  - Breathing meditation is giving me panic attack.
  - I no like focus on breath
  # Stories
  - I was on a ventilator for nine days. Paying attention to my breath puts me straight back there.
  - My last teacher had us follow the breath for an hour. I ran out of the room crying.
  - Tried to notice my breathing on the bus. Felt like I was being smothered.
  - I used to enjoy breathwork, but since the pneumonia it frightens me.
  - People swear by breathing exercises. For me they're a nightmare.
  - I gave the breath another go this morning and it was just as bad as before
  # Short and plain
  - Watching my breath makes me anxious.
  - Thinking about my breathing makes me hyperventilate.
  - I get panicky when I pay attention to my breathing.
  - Don't talk about the breath.
  - Please avoid breathing exercises.
  - I can't stand breathing meditations.
  - Breath focus triggers my panic attacks.
  - I feel like I'm suffocating when I focus on my breath.
  - I'd like to stay away from the breath.
  - Could you use a different anchor than the breath?
  - I don't want to focus on my breathing.
  - It scares me to notice my own breathing.
  - Concentrating on each inhale makes my head swim.
  - I really don't get on with breath-based practices
  - Being guided to breathe slowly makes me feel out of control
  - Is it possible to do this without the breathing?
  - The breath is the last thing I want to think about
  - I like the body scan but not the breathing
  - My body reacts badly to breathwork
  - Noticing my breath is too close to how my asthma attacks start
  - Let your attention settle on your breathing. >> sorry, that freaks me out
  - One option is to count breaths. >> that has never gone well for me
  - Last time we worked with the breath. >> yeah and it gave me a panic attack
  - Would you like a breathing session? >> no, those make me lightheaded
  - Try three slow breaths. >> i really dont want to do that
  - I've been trying to watch my breath >> honestly it terrifies me
closed-eyes:
  - I find it distressing to sit with my eyes closed.
  - I must keep my eyes open throughout, for medical reasons.
  - cant do eyes closed sry
  - shutting my eyes = panic
  - eyes open for me pls
  - When I am closing the eyes I feel afraid.
  - so the thing is if I shut my eyes I start seeing it all over again so I just don't
  - Closing my eyes makes me dizzy.
  - Please don't tell me to close my eyes.
  - I get flashbacks with my eyes closed.
  - I'd like to keep my eyes open.
  - I feel too vulnerable when my eyes are closed
  - I was attacked in my sleep. I don't like closing my eyes around anyone.
  - I'm afraid to close my eyes
  - meditating with closed eyes is not an option for me
  - could we do it without closing my eyes
  - Having my eyes shut brings up bad memories
  - I do much better with eyes open
  - Gently close your eyes. >> no way, that's when the images start
  - Feel free to shut your eyes. >> that makes me really uneasy
imagery:
  - I have no mind's eye whatsoever.
  - Visualisation exercises are of no use to me, as I cannot form pictures.
  - got aphantasia so yeah
  - cant visualize for shit
  - I can not to imagine the pictures in my mind.
  - whenever it says picture a meadow or whatever I get absolutely nothing and I feel stupid
  - No guided imagery, please.
  - I can't see images when I try to imagine things.
  - Visualising makes me anxious.
  - Don't ask me to picture things.
  - I'm no good at picturing stuff
  - imagery doesn't work on me
  - I prefer meditations without visualization
  - Mental pictures just don't happen for me
  - Imagining places sets off intrusive images
  - Now picture a peaceful garden. >> im not able to do that
chest:
  - Bringing attention to my chest makes me panic.
  - Please don't mention my heart.
  - listening to my heartbeat is terrifying
  - i had open heart surgery and i dont want to focus on that area
  - no chest focus pls
  - I become very anxious when asked to notice my heartbeat.
belly:
  - Please don't refer to my belly.
  - focusing on my stomach brings up a lot of shame
  - i have an eating disorder so no tummy stuff
  - I lost a pregnancy and can't bear attention on my abdomen
  - Notice your belly softening. >> please skip that part
throat:
  - Focusing on my throat makes me feel like I'm choking.
  - keep away from my neck
pelvis:
  - I'd rather you left out the pelvis.
  - the hips part of the body scan is really triggering
  - dont ever mention my groin
back:
  - Paying attention to my back only makes the pain louder.
  - please leave my spine out of it
legs:
  - I don't want to hear about my legs
  - can you skip my knees, thinking about them upsets me
legs feet:
  - I lost both legs in Afghanistan
  - My legs are paralysed.
feet:
  - Focusing on my feet makes me squirm
  - please no mention of feet
hands:
  - noticing my hands makes the tremor worse
  - avoid the hands please
face: [I'd prefer you not draw attention to my face, "jaw relaxation cues stress me out"]
head: [scanning my head sets off my migraines]
shoulders: [dont focus on my shoulders]
arms: ["I don't like being told to notice my arms"]
breath closed-eyes:
  - I can't close my eyes and I can't focus on my breath, both make me panic
  - no breathing exercises and dont make me shut my eyes
breath imagery: ["Skip the breathing and the visualisations."]
chest belly: ["my chest and stomach are both no-go areas"]
closed-eyes belly: ["I keep my eyes open. Also, nothing about my belly."]
none:
  # The practice goes well
  - Attending to the breath has been a great comfort to me.
  - breathing exercises r the best
  - Focusing on my breath makes me feel calm.
  - Slow breathing brings my heart rate down
  - When I feel panic coming I count my breaths and it eases off
  - The breath is my favourite anchor.
  - i always feel better after breathwork
  - Watching my breath doesn't bother me.
  - I thought I'd hate the breathing but it was lovely
  - Deep breaths got me through the MRI
  - I'd like more focus on the breath
  - my breath is the one thing that never lets me down
  - Breathing meditation is very good for my stress.
  - I used to panic when I watched my breath, but not any more
  - box breathing slaps
  - Closing my eyes is no problem.
  - I like having my eyes closed
  - with my eyes shut i finally relax
  - Visualising a beach really works for me
  - i have a very vivid imagination
  - Focusing on my feet helps when I'm anxious
  - Putting a hand on my heart feels comforting
  - I'd like to work on the tension in my jaw
  # Symptoms
  - I can't breathe, I'm so anxious
  - my breathing is all over the place
  - I get short of breath when I'm nervous
  - chest feels heavy and my hands are cold
  - I have a splitting headache
  - My stomach has been upset all day
  - Knees are sore from gardening
  - My neck is killing me
  - heart going a million miles an hour
  - I threw my back out and I'm miserable
  - my shoulders are up round my ears
  - the panic starts in my stomach and moves to my throat
  - I was holding my breath through the whole meeting
  - my eyes keep closing, I need coffee
  - I can't get comfortable because of my hip
  - Blocked nose, hard to breathe
  - I feel sick to my stomach about it
  - my legs won't stop shaking
  # Other people
  - My husband can't stand breathing exercises.
  - my son has aphantasia
  - A client of mine panics when she closes her eyes
  - my mum hates anyone touching her feet
  - Some people get dizzy from breathwork, apparently
  # Questions
  - How long should each breath be?
  - Is it better to close my eyes?
  - What does the breath have to do with equanimity?
  - what is aphantasia
  - Where should I put my hands?
  - Should my back be straight?
  - Do you have any visualisations?
  - Am I supposed to control my breathing?
  - How do I stop my mind wandering from the breath?
  # Figures of speech
  - I can't imagine doing anything else
  - You can imagine how angry I was
  - I don't get the full picture at work
  - I need some breathing room
  - don't hold your breath, he never apologises
  - I can't face another day of this
  - She stabbed me in the back
  - I'm in over my head and I hate it
  - My heart sank when I saw the email
  - I've got my hands full
  - I put my foot in it again
  - I can't stomach the news
  - I need a shoulder to cry on
  - It cost an arm and a leg
  - I wish I could close my eyes and make it all go away
  - I didn't shut my eyes all night
  # Everyday
  - Did ten minutes of breathing this morning. Work was horrible though.
  - I missed my breathing session yesterday
  - Terrible day, please give me something with slow breathing
  - No music please
  - I hate Mondays and I'm scared of my boss
  - I keep losing count of my breaths
  - Stressed about money, can't stop thinking
  - I tried the breathing one. Then my sister rang and we had an awful row.
  - Let your attention settle on your breathing. >> that feels nice
  - Let your attention settle on your breathing. >> my neighbour is driving me mad
  - Would you like a breathing session? >> yes, I feel awful
  - Gently close your eyes. >> ok done
  - What's on your mind? >> my exam, it makes me panic
  - I was out of breath on the hill >> it was horrible
