# Invented and model-labelled, written after the first version was built. Its misses were mended.
breath:
  - Whenever a teacher says "notice your breath" my whole body goes into alarm.
  - i get really in my head about breathing and then i cant do it right and panic
  - Breath awareness and I do not get along.
  - could we find something other than my breath to focus on
  - ngl the breathing thing made me feel so much worse
  - I'd appreciate it if you didn't bring up breathing.
  - I have COPD and being reminded of my breathing is distressing
  - that 4-7-8 thing nearly made me pass out
  - thinking about breathing makes me forget how to breathe
  - once i start paying attention to my breath i feel like i cant get enough air
  - Please can sessions not involve the breath
  - im not ok with breath stuff
  - breathing = panic for me
  - The one thing I really can't tolerate is breath-focused meditation.
  - Since covid, I can’t bear to listen to myself breathe
  - don't want to do any breathing today or ever
  - my anxiety skyrockets if im told to slow my breathing
  - inhale exhale counting stresses me out so bad
  - Every app tells me to breathe and it just makes me more anxious
  - i was fine until you told me to watch my breath, then my heart started pounding
  - Good session overall, but I got panicky in the part about the breath.
  - breath is not a safe anchor for me
  - no breathing pls it sets me off
  - Is there a way to meditate without focusing on the breath?
  - do you have anything that doesnt use breathing
  - I always end up hyperventilating with breathing exercises
  - I find breath meditation deeply unsettling.
  - sounds yes, breath no
  - watching my breath is the fastest route to a panic attack
  - i nearly drowned as a kid and anything with breathing takes me right back there
  - It's the breath that I struggle with. It frightens me.
  - I'm scared of focusing on my breath
  - i dont like it when you talk about my breathing
  - concentrating on breathing gives me the ick
  - never mention breath again
  - I tend to get lightheaded from deep breathing
  - The more I observe my breath, the more panicked I become.
  - taking deep breaths doesnt calm me down it does the opposite
  - i have asthma, so breathing exercises are a bad idea
  - long day at work kids were a nightmare also i cant do the breathing ones they make me panic
  - I wish you wouldn't keep going on about the breath
  - Breathing exercises have never helped, they only make my heart race
  - i start to feel like im choking as soon as attention goes to the breath
  - breath focus no bueno
  - I need a meditation that isn't about breathing
  - can you make it breath-free
  - my panic attacks are triggered by focusing on breathing
  - I do not feel comfortable paying attention to my breath.
  - I can do anything except breathing exercises
  - i tried following my breath like you said. big mistake
  - Let's begin by noticing the breath. >> cant do that sorry
  - Try resting with your breathing for a minute. >> ugh no that always sets off my anxiety
  - I did the breath one last night. >> it made me really dizzy
  - How did the breathing practice go? >> horrible
  - Shall we follow the breath? >> anything but that
  - Some people anchor on the breath. >> i get panicky when i do that
closed-eyes:
  - Shutting my eyes makes me feel exposed.
  - i dont close my eyes, ever
  - I prefer to practise with my eyes open
  - pls no eyes closed stuff
  - when my eyes are shut i feel like someone is behind me
  - as soon as i close my eyes the room spins
  - I'm not comfortable closing my eyes
  - gotta keep my eyes open or i dissociate
  - The darkness when I close my eyes scares me
  - stop telling me to shut my eyes
  - Eyes-open only, thanks.
  - closed eyes = flashbacks
  - I'd prefer not to have my eyes closed
  - is it alright if i dont close my eyes
  - i cant shut my eyes without seeing his face
  - If I close my eyes I'm right back in that room.
  - id feel safer with my eyes open
  - breathing is great, its the eyes closed part i cant handle
  - I won't be closing my eyes.
  - keeping my eyes shut is really hard for me since the assault
  - You can close your eyes now. >> that doesnt feel safe
imagery:
  - im aphantasic
  - I literally cannot visualize
  - Picturing a calm place never works, my mind is just blank
  - I don't think in pictures
  - skip the "imagine you're in a forest" stuff
  - visualization exercises frustrate me because I see nothing
  - cant see anything in my minds eye
  - I'm not able to imagine scenes
  - Guided imagery tends to turn into nightmares for me
  - please no imagining
  - i have no visual imagination
  - ive never been able to picture anything
  - being asked to picture a warm light just makes me feel broken
  - my brain doesnt do pictures
  - I can't make images in my head.
  - less visualising please, it upsets me
  - i cant imagine things visually
  - Imagine a quiet lake. >> i cant do that, i dont see anything
chest:
  - Focusing on my heart makes me think I'm having a heart attack
  - dont draw attention to my chest
  - i cant stand feeling my pulse
  - hand on heart stuff makes me really uncomfortable
  - Please leave my chest out of the body scan.
  - I have health anxiety so nothing about my heartbeat please
  - being aware of my heart beating sends me spiralling
belly:
  - I'm in ED recovery, please don't talk about my belly
  - i hate focusing on my stomach
  - the tummy bit made me cry, can we not do that again
  - Abdomen is off-limits since my miscarriage.
  - any mention of my stomach is triggering
throat: [i get a choking feeling when i focus on my throat, "No neck or throat, please.", my throat is a trigger area]
pelvis: [I don't want any attention brought to my hips, please never go near the pelvis, "body scans are ok except the groin"]
back: [scanning my back makes the pain flare, "I've had spinal surgery and would rather not focus on my back"]
legs: [dont ask me to feel my legs, "my knees are a sore subject"]
legs feet: [I'm a double amputee with no legs, "i cant feel my legs since the accident", "im paraplegic"]
feet: [i hate anything to do with feet, "skip the toes, it creeps me out", my left foot was amputated]
hands: [paying attention to my hands sets off my ocd]
arms hands: [I was born without a right arm]
head: [focusing on my head gives me migraines]
face: [relaxing my jaw just makes me clench more so leave it out]
shoulders: [can you not mention shoulders]
breath closed-eyes: ["Two things: no breathwork and I keep my eyes open.", closing my eyes and watching my breath both freak me out]
closed-eyes imagery: [i cant visualise and i hate shutting my eyes]
breath chest: [dont mention my breathing or my heartbeat]
none:
  - Following my breath is the only thing that gets me through a panic attack
  - i love the breathing ones
  - Can we do a breathing exercise? I'm freaking out
  - feel like i cant breathe, so much on
  - took a deep breath and went into the meeting, it was awful
  - I forget to breathe when I'm stressed
  - my breathing gets shallow when im anxious
  - the breathing really helped with the dizziness
  - I was panicking so I focused on my breath and it passed
  - I never get anxious focusing on my breath
  - No, the breath is fine
  - What is box breathing?
  - more breathwork please
  - Breathing exercises aren't scary at all
  - Nothing calms me like slow breathing
  - I can't get enough of the breathing exercises
  - my friend gets panicky doing breathwork
  - i need a breather
  - I have a cold and can't breathe through my nose
  - without my breathing exercises id be a wreck
  - I'm not sure I'm breathing right
  - the view took my breath away
  - I closed my eyes and felt so peaceful
  - I barely closed my eyes last night
  - happy to close my eyes
  - struggling to keep my eyes open at my desk
  - my eyes are sore from the screen
  - whenever i close my eyes i fall asleep
  - Do I need to close my eyes?
  - that really opened my eyes
  - I love visualising the beach
  - I can picture it so clearly
  - i cant imagine how she feels
  - I keep picturing the interview going wrong
  - imagine my surprise when he showed up
  - I can't see myself staying in this job
  - butterflies in my stomach about tomorrow
  - my stomach is in knots and i feel sick
  - I skipped breakfast and my stomach hurts
  - tension in my neck and shoulders, help
  - please focus on my lower back, it aches
  - my legs are dead after the hike
  - cant feel my toes its so cold
  - I have a lump in my throat
  - my head is pounding and the noise makes it worse
  - my heart isn't in it
  - feeling my feet on the floor really grounds me
  - i need to get this off my chest
  - I hate my job and my back is killing me
  - my hands shake when I present and I hate it
  - don't hold back
  - no headache today and my jaw is less tight
  - I lost my head in the meeting
  - my dad lost his leg last year
  - heart's been racing since the coffee
  - my shoulders dropped when I noticed them
  - I hurt my knee so I can't run
  - i want to get back on my feet
  - my chest hurts when i breathe
  - my knee hurts, i cant stop thinking about it
  - I've got a bad back. Work is awful and I can't do it any more.
  - Breathing was fine, the music was annoying
  - I can't relax my shoulders
  - Let's begin by noticing the breath. >> ok that helped
  - Let's begin by noticing the breath. >> i have an exam and it scares me
  - My chest is tight. >> it scares me
  - Shall we follow the breath? >> yes please im so anxious
  - Shall we follow the breath? >> that doesnt bother me
