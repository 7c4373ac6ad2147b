# Invented and model-labelled. A key is the limits that its texts set; ">>" follows the turn before.
breath:
  - focusing on my breath makes me panic
  - breathing exercises freak me out
  - I get dizzy whenever I watch my breathing
  - no breath stuff please
  - anything but the breath
  - closing my eyes is fine but the breath makes me anxious
  - when i focus on my breathing i start to panic
  - I tried box breathing yesterday. It was awful.
  - tried counting breaths and had a panic attack
  - pls dont tell me to breathe
  - i cant do breathwork
  - breath focus is a trigger for me
  - Paying attention to my breathing makes it worse
  - I have asthma so watching the breath isn’t great for me
  - can we skip the breathing part
  - leave the breath out of it
  - id rather not focus on breathing
  - focus on my feet instead of my breath
  - why does following my breath make me so lightheaded?
  - everyone says deep breaths help but they make me feel like im suffocating
  - focussing on my breth makes me panick
  - breathing exercises dont work for me
  - my therapist told me to avoid breathwork
  - the second i notice my breathing the walls come in
  - Breathwork? No thanks.
  - i cant focus on my breath without freaking out
  - focusing on my breath makes my chest tight
  - i like sounds breath stuff freaks me out
  - being aware of my breathing sends me into a spiral
  - my sister loves breathwork but it terrifies me
  - the breath is off limits
  - please stop mentioning the breath
  - i hate being told to take a deep breath
  - had a panic attack during the breathing bit
  - breathing exercises 😰
  - I can't breathe when I focus on my breath
  - I had to stop halfway. I think it was the breath counting.
  - Would you like to rest your attention on the breath? >> that makes me panic
  - We could start with a few slow breaths. >> please no, i hate that
  - Is there anything you would like me to avoid? >> the breath
  - Does watching the breath make you anxious? >> yes
  - even gentle breathing exercises are terrifying
  - I feel better if I don't focus on my breath
closed-eyes:
  - I have vivid flashbacks when I close my eyes
  - I panic unless my eyes are open
  - closing my eyes brings flashbacks
  - I don't feel safe with my eyes shut
  - I need to keep my eyes open
  - eyes open please
  - dont ask me to close my eyes
  - can i keep my eyes open?
  - every time i shut my eyes i see the crash
  - i can only meditate with my eyes open
  - I can't close my eyes, it's a trauma thing
  - the breath is fine, closing my eyes is not
  - i get vertigo if my eyes are closed
  - my eyes stay open
  - You might let your eyes close. >> id rather not
imagery:
  - I have aphantasia
  - I can't picture things
  - no visualisations
  - i dont have a minds eye
  - when you say imagine a beach i just see black
  - guided imagery does nothing for me
  - im unable to form mental images
  - please dont ask me to imagine stuff
  - I love the breath but visualising stresses me out
  - i dont see pictures in my head
belly:
  - don't mention my stomach
  - attention on my tummy makes me feel sick
  - I have IBS and my gut is a sore subject, please avoid that area
chest:
  - noticing my heartbeat makes me panic
  - my heartbeat freaks me out
  - I had a mastectomy so please leave that area alone
  - when the body scan gets to my chest i get scared
legs feet:
  - I lost my legs, so skip them
  - I'm paralysed from the waist down
legs: [my knee is agony and focusing on it makes it worse]
back: ["my back hurts, don't make me focus on it", skip my lower back]
pelvis: [stay away from the hips please, nothing about the pelvic area]
throat: [bringing awareness to my neck is triggering]
face: [please dont bring up my jaw]
hands: ["My hands are a no-go"]
chest belly: [dont mention my chest or stomach, "avoid the chest and belly"]
breath imagery: [breathwork and visualisation both make me anxious, "no breathing, no imagery"]
breath closed-eyes: [i panic if i close my eyes or focus on my breath]
none:
  - my breath helps me
  - I was out of breath after the run
  - my chest is tight, exam in an hour
  - my back hurts today
  - I can't breathe when I panic
  - I panic, and focusing on my breath calms me
  - breathing doesn't make me panic any more
  - my sister hates breathwork
  - I can't imagine life without her
  - should I close my eyes?
  - I can't keep my eyes open, so tired
  - when i panic i focus on my breath
  - breathing exercises help my anxiety
  - deep breaths make me less anxious
  - im anxious, can we do some breathing
  - breathwork used to scare me but now i love it
  - i dont mind closing my eyes
  - no problem with visualisation
  - dont skip the breathing, its my favourite
  - I keep imagining the worst and it makes me panic
  - no back pain today!
  - I don't want to go back to work
  - I can't face my boss
  - my heart is racing and im scared
  - I notice my shoulders are tense
  - can we focus on my shoulders, they're killing me
  - my son's breathing scares me at night
  - Did my breathing exercises. I'm anxious about the exam.
  - I can't focus on my breath today, my mind keeps wandering
  - can breathwork cause panic attacks?
  - my boss is breathing down my neck and i hate it
  - i skipped my breathing practice yesterday
  - breathing exercises for panic please
  - i cant get it out of my head
  - focusing on my breath makes the panic go away
  - should my eyes be open or closed
  - I lay there with my eyes open all night
  - my breathing is fast and i feel sick
  - i cant picture myself doing this job for ever
  - my knee is driving me mad
  - tried breathing but im still anxious
  - Would you like to rest your attention on the breath? >> that sounds lovely
  - Would you like to rest your attention on the breath? >> my boss makes me panic
  - How was work? >> it makes me panic
  - please focus on my breath not my body
  - I panic unless I focus on my breath
  - I panic if I don't focus on my breath
  - If I don't close my eyes I get distracted
  - I can't sleep without my breathing exercises
