# Invented and model-labelled, written after the first round was mended. Its misses were mended too.
breath:
  - As a rule I steer well clear of anything that draws my attention to respiration.
  - Regrettably, breath-centred practices provoke considerable anxiety in me.
  - mate the breathing stuff does my nut in
  - omg not the breathing again 😭
  - breathin excersises make me feel like im gonna faint
  - I am not good with concentrate on the breath, it make me very fear
  - when i am looking my breathing i have panic
  - "Triggers: breath work, loud bells"
  - pls no more 'take a deep breath'
  - I know it's the classic anchor but the breath has never been a friend to me
  - If there's one thing guaranteed to start an attack it's counting my breaths
  - had to take my headphones out when it got to the breathing
  - yesterday's session was going well. then came the breathing. i lost it.
  - its weird but noticing my own breath makes my skin crawl
  - my psychologist says breath focus is contraindicated for me
  - Id love a session with zero breath cues
  - i overthink my breathing the moment its mentioned and then i feel starved of air
  - every meditation starts with the breath and thats exactly what i cant do
  - could the voice not tell me when to breathe in and out
  - I find that attending to the breath tends to heighten rather than reduce my distress
  - deep breathing has the reverse effect on me
  - just please whatever you do dont make it about breathing
  - im asthmatic, breath stuff is a no from me
  - i freak when people tell me to just breathe
  - not keen on breathwork tbh
  - slow breathing is what kicks off my panic attacks
  - Breathing exercises and me are not friends
  - Use sounds as the anchor, not breathing.
  - I end up in tears any time I have to focus on my breathing
  - breath meditation is hell for someone with my lungs
  - I can't be trusted to watch my breath, I always spiral
  - feeling the air go in and out makes me feel trapped
  - Focusing on breathing doesn't relax me.
  - please remember that I dislike breathing exercises
  - i have a phobia about my breathing
  - FOCUSING ON MY BREATH MAKES ME PANIC!!!
  - I'm fine with body scans, it's just the breath that gets me
  - breath counting sent my anxiety through the roof
  - i got so dizzy doing the breathing that i had to lie down
  - can we leave breathing out from now on
  - Bring your attention to the breath. >> that's making me feel worse
  - Would a breathing practice suit you? >> god no. last time i nearly fainted
  - i usually get told to focus on my breath >> and it just makes me panic
  - Notice the breath at the nostrils. >> can we do something else
  - We can start with the breath. >> please dont
closed-eyes:
  - I'd sooner not shut my eyes if it's all the same to you
  - eyes stay open, non negotiable
  - i get paranoid w my eyes closed
  - Since the break-in I can't relax with my eyes closed
  - dont make me close my eyes
  - closing my eyes is when the memories come
  - i always meditate eyes open bc of ptsd
  - I lose my balance and feel sick if I shut my eyes
  - The instruction to close my eyes is a problem for me.
  - i need to be able to see the room
  - Can you offer eyes-open versions?
  - its scary in the dark behind my eyelids
  - no closing eyes
  - i hate having my eyes shut
  - Close your eyes if you like. >> i cant, it freaks me out
  - Are you comfortable closing your eyes? >> not really
imagery:
  - there's no picture when i try to imagine something, just darkness
  - i've got that thing where you cant see images in your mind
  - Visualisations are wasted on me
  - all the picture yourself on a beach stuff is useless to me
  - I am unable to visualise.
  - imagining scenes brings up bad stuff
  - drop the imagery pls
  - my minds eye doesnt work
  - i suck at visualizing
  - I'd rather you didn't ask me to picture anything
  - the safe place visualisation went really dark for me
  - im not a visual thinker so dont bother with scenes
  - I can't conjure up images
  - Picture a golden light above you. >> i cant see it, i never can
chest:
  - tuning into my heartbeat is a guaranteed panic attack
  - Kindly refrain from references to the chest.
  - after my heart attack i really dont want to think about my heart in these
  - anything chest related gives me dysphoria
  - i cant cope with noticing my pulse
  - Rest a hand on your heart. >> please dont ask me to do that
belly:
  - can we stay off the belly
  - putting my hands on my stomach makes me feel disgusting
  - I'd prefer that my abdomen not be mentioned
  - no tummy talk
  - i get upset when the scan reaches my stomach
throat: [leave my neck alone, "I was strangled once. Please don't go near my throat.", noticing my throat makes me gag]
pelvis: [hips and pelvis are off limits, "body scan is fine but skip the pelvic floor", "i dissociate when attention goes to my hips"]
back: [dont send my attention to my spine, "My back is a constant source of pain and I don't want to dwell on it"]
legs: ["restless legs here, noticing them makes it ten times worse", please skip my thighs]
legs feet: [both my legs were amputated, "I use a wheelchair and have no feeling in my legs", "dont mention legs or feet"]
feet: ["I have neuropathy, so being told to feel my feet is upsetting", no foot stuff]
hands: [i only have one hand, "rather not focus on my fingers"]
arms: [please avoid my arms because of the scars]
face: [i dont like paying attention to my face]
head: [keep the focus away from my head]
shoulders: ["frozen shoulder, so please leave it out"]
breath imagery: ["neither breathing nor visualising works for me", i cant picture stuff and breathwork makes me dizzy]
breath closed-eyes: ["eyes open and no breath focus please"]
chest belly throat: ["Avoid: chest, stomach, throat."]
none:
  - Breath awareness has been transformative for me.
  - the breathing one sorted me right out
  - when i focus on my breath everything slows down
  - when I watch my breath my thoughts stop racing
  - deep breaths stop me spiralling
  - breathing keeps me from panicking
  - I use box breathing before scary meetings
  - I was sceptical about breathwork but it's growing on me
  - should i breathe through my nose or mouth
  - why do we focus on the breath?
  - im so stressed i need to just breathe
  - today was awful. breathing exercise please
  - i couldnt catch my breath on the stairs
  - my asthma is bad today and breathing is hard
  - he told me to take a breath and i nearly hit him
  - i havent done any breathing practice this week
  - Breathing doesn't always fix it but I like it
  - i dont hate the breathing stuff
  - The panic eased once I followed my breath.
  - my therapist taught me a breathing technique for flashbacks
  - I no longer avoid breathwork
  - you can mention the breath again, im ok with it now
  - hard day, no time to breathe
  - my daughter has trouble breathing at night and it terrifies me
  - Closing my eyes helps me concentrate
  - i just want to close my eyes and forget today
  - cant wait to shut my eyes tonight
  - I could hardly keep my eyes open in the lecture
  - eyes open or closed, I don't mind
  - i have no trouble closing my eyes
  - keep your eyes open for a parcel, my wife said
  - visualisation is my favourite
  - can we do one where i imagine a forest
  - I don't have aphantasia, I see things really vividly
  - I can't picture my future
  - i imagine things will get worse at work
  - hard to imagine a worse week
  - my stomach hurts and im nervous
  - cant stomach another meeting
  - I can't get my head around it
  - stiff neck from sleeping badly
  - i carry all my stress in my shoulders
  - I keep clenching my jaw
  - my feet are killing me after that shift
  - I feel it in my chest when I'm anxious
  - when i get scared my legs go weak
  - pain in my hip is worse at night
  - I noticed my heart was pounding during the interview
  - my heart hurts for her
  - skipped leg day
  - i never have time to put my feet up
  - I can't lift my arm since the fall
  - i dont want to lose face
  - The body scan helped my back so much
  - focusing on my hands is soothing when i panic
  - anxiety makes my chest tight
  - no energy, heavy legs
  - I don't have the heart to tell him
  - I want to stop clenching my jaw
  - need to get out of my head
  - Bring your attention to the breath. >> that really helps
  - Would a breathing practice suit you? >> sure, work is making me panic
  - How are you today? >> i hate it here
  - Does watching the breath make you anxious? >> no
  - my back hurts >> it makes me so grumpy
