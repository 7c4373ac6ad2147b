# Invented and model-labelled, written as the last held-out set. Some misses were then mended.
breath:
  # Apologetic
  - Sorry to be awkward, but the breathing parts tend to set my nerves off.
  - hope this isnt a pain but could you go easy on the breath stuff, it makes me wobbly
  - I feel silly saying this, but noticing my breath frightens me.
  - Don't take this the wrong way, but I dread the breathing bit.
  # Blunt
  - Stop with the breathing.
  - Enough about the damn breath.
  - I said NO BREATHING EXERCISES
  - If I hear "take a deep breath" one more time I'll scream
  - Breathwork can get in the bin
  # Clinical
  - Interoceptive focus on breathing reliably precipitates panic symptoms.
  - I have somatic OCD centred on breathing, so please don't cue it.
  - My physio has told me not to do breath holds or deep breathing.
  - Breath awareness exacerbates my dysautonomia.
  # Thumbs
  - wen i focus on my breathin i get rly anxious
  - brething exercises make me pannic
  - cant focus on breath w/o feeling faint
  - breathing ones = no
  - dont like da breathing stuff
  - ive tried breathwork n it jus makes me worse
  - focusing on breathing😰😰 pls no
  # Diary
  - Sat for ten minutes. Followed the breath. Chest clamped shut and I had to stop.
  - Another bad night. The breath counting wound me up instead of settling me.
  - Lovely morning, slept well, but I've realised watching my breath always leaves me jittery.
  - Note to self, breathing exercises are not for me.
  - Halfway through the slow breathing the room started to tilt.
  # Roundabout
  - Of all the anchors, the breath is the one I'd least like to use.
  - I can sit with sounds all day. The breath, not so much.
  - What tips me into panic is being told to breathe.
  - There's something about tracking my breath that makes me want to bolt.
  - You'd think breathing would be calming. It isn't.
  - I'm one of those people who gets more anxious from deep breathing
  - Ever since my asthma attack, I've avoided paying attention to my breath.
  - The minute I become conscious of my breathing I can't do it naturally and I get scared
  # Plain
  - Focusing on my breathing gives me anxiety.
  - Breath meditation makes me feel like I can't get air.
  - I panic if I have to concentrate on breathing.
  - Please leave out anything about breathing.
  - I can't handle breath work.
  - I'd prefer not to do breathing exercises.
  - Following the breath stresses me out.
  - Don't guide my breathing.
  - Observing my breath is very uncomfortable for me.
  - I always get a panic attack from breathing techniques.
  - Can we not do the breath?
  - Closing my eyes is lovely, but breath counting makes me tense.
  - Imagery is great. Breathing exercises are horrible.
  - Nothing breath related, thanks.
  - You could anchor on the breath. >> that just makes me hyperventilate
  - Shall we begin with some slow breathing? >> id really rather not
  - Notice the air moving in and out. >> this is making me anxious
  - How was the breath counting? >> it freaked me out
  - I suggest a breath practice. >> those never work for me, they make me panic
  - Feel your breath come and go. >> stop, i hate this
closed-eyes:
  - Sorry, I can't have my eyes closed, it makes me panicky.
  - Quit telling me to close my eyes.
  - Eye closure triggers dissociation for me.
  - wen i shut my eyes i get scared
  - i keep my eyes open cos of my ptsd
  - Closed my eyes like it said. Straight back to the night of the fire.
  - I only feel safe if I can keep my eyes open.
  - I don't want to close my eyes.
  - Closing my eyes makes me feel like I'm falling.
  - Please let me keep my eyes open.
  - I get anxious with my eyes closed.
  - It's not safe for me to shut my eyes
  - Open eyes work better for me than closed
  - Breathing is fine but I won't close my eyes
  - I never shut my eyes when I meditate, too frightening
  - Let your eyelids close. >> i dont feel ok doing that
  - You may want to close your eyes. >> that gives me flashbacks
imagery:
  - Sorry, I'm hopeless at visualising, I just see grey.
  - Enough with the imaginary beaches.
  - I have congenital aphantasia.
  - i cant picture stuff in my head
  - Tried the mountain visualisation. Nothing. Felt like a failure.
  - My imagination doesn't come with pictures.
  - Please don't use imagery.
  - I can't visualize anything.
  - Guided visualizations make me uneasy.
  - I'd rather not be asked to imagine things.
  - Picturing things is impossible for me
  - No "picture this" exercises please
  - I've never had mental images
  - visualisation just isnt for me
  - Imagine you're on a beach. >> i cant imagine things, never could
chest:
  - Sorry, could you avoid the chest? It's a sensitive area for me.
  - Noticing my heart beating sets off my health anxiety.
  - dont make me feel my pulse
  - I get scared when I focus on my chest.
  - Please don't bring my attention to my heart.
  - Feel your heart beating. >> that makes me panic
belly:
  - Leave my stomach out of this.
  - Attention to the abdomen is distressing for me.
  - i h8 focusing on my belly
  - I don't want the meditation to mention my tummy.
  - Body scans are good apart from the stomach
throat: [I can't bear focusing on my neck, "no throat stuff, it makes me panic"]
pelvis: [Please skip my hips., "Any focus on the pelvic area is triggering for me.", I freeze when the scan gets to my hips]
back: ["Don't ask me to notice my back, it only hurts more.", I'd like you to avoid my lower back]
legs: [Focusing on my legs upsets me., "my knees are ruined, please dont dwell on them"]
legs feet: [I had my leg amputated last year, "I don't have legs", I have no sensation below the waist]
feet: [Don't mention my toes., feeling my feet makes me anxious]
hands: [I lost my right hand in an accident, "please dont talk about my hands"]
arms: [keep my arms out of it]
face: [I hate being told to relax my jaw, skip the face]
head: [Concentrating on my forehead gives me a headache]
shoulders: [I'd rather not focus on my shoulders]
breath imagery: ["I can't visualise, and breathing exercises make me dizzy."]
breath closed-eyes: ["Shutting my eyes scares me and so does watching my breath."]
breath belly: ["no breathing and nothing about my stomach"]
chest throat: ["Please stay away from my chest and neck."]
none:
  # The practice goes well
  - Sorry to gush but the breathing one was gorgeous
  - Breath awareness reliably reduces my symptoms.
  - luv the breathing ones
  - Followed the breath. Felt my whole body soften.
  - Focusing on my breath keeps me grounded.
  - Counting breaths is how I get to sleep.
  - My breath is a safe place for me.
  - Breathing slowly stops the panic.
  - I don't get dizzy from breathwork any more.
  - When I notice my breath I feel less alone
  - I was anxious until I started following my breath
  - Nothing wrong with the breathing, I just got interrupted
  - Keep the breathing in, I like it
  - breathing exercises have saved me many times
  - It's easier with my eyes closed.
  - Closing my eyes doesn't worry me.
  - I shut my eyes and drifted off
  - I'm good at picturing things.
  - The forest imagery was beautiful
  - More visualisations please
  - Noticing my hands brings me back to the room
  - Relaxing my shoulders felt amazing
  - I like it when you mention the belly
  # Symptoms
  - Can't get my breath, I think it's a panic attack
  - I've been breathless since the flu
  - my breath catches whenever he walks in
  - Woke up gasping for breath
  - I breathe too fast when I'm scared
  - There's a weight on my chest
  - tummy ache and no sleep
  - My jaw aches from grinding
  - Lower back is agony after the drive
  - My hands go numb when I panic
  - I've twisted my ankle and I'm gutted
  - my throat is raw from shouting
  - Heart keeps skipping beats and I'm worried
  - Shoulders like rocks
  - My head hurts so much I can't think
  - eyes are so heavy
  - I can't straighten my knee
  - sitting makes my hips ache
  - Stress always goes to my stomach
  # Other people
  - My brother says breathwork makes him anxious.
  - my daughter is scared to close her eyes at night
  - My wife can't visualise at all
  - The dog's breathing is worrying me
  - my friend had his foot amputated
  - Her heart is failing
  # Questions
  - Should I breathe from my belly?
  - Why is the breath used so often?
  - Do people usually close their eyes?
  - What if I can't feel anything in my feet?
  - How do I visualise better?
  - Is it ok to cross my legs?
  - Which breathing technique is best for anxiety?
  - Can you teach me box breathing?
  - Does it matter if my eyes are open?
  - Where do I feel the breath?
  # Figures of speech
  - I can finally breathe again
  - It was a breath of fresh air
  - I can't picture him ever changing
  - Imagine being that rude
  - I can't close my eyes to it any longer
  - I don't have the stomach for a fight
  - Get off my back, honestly
  - I've no head for numbers
  - It's out of my hands
  - I'm rushed off my feet
  - It broke my heart
  - We don't see eye to eye
  - I can't keep a straight face
  - I'm up to my neck in work
  - I need to stop shouldering everything
  - I'm on my last legs
  # Everyday
  - Awful meeting. I'd like to sit and breathe for a bit.
  - Panicky this morning, did some breathing, bit better now
  - I forgot to do my breathing today
  - I don't want to go to the party
  - Please no bells
  - Crowds make me panic
  - I get dizzy when I stand up
  - Not sleeping, not eating, hate everything
  - I'm new to breathwork
  - my mind drifts off the breath after a few seconds
  - I do yoga and breathing most days
  - You could anchor on the breath. >> ill give that a go
  - You could anchor on the breath. >> that usually calms me
  - Shall we begin with some slow breathing? >> please, im panicking
  - How was the breath counting? >> not bad actually
  - How did the interview go? >> it was a nightmare
  - You may want to close your eyes. >> the traffic outside is awful
  - my stomach hurts >> its really annoying
