id: driving
name: Driving
summary: The road comes first. Park, or save your practice for later.
category: sos
listed: false
outward: true
suits: [on-the-road]
never: [see-hear-feel, see, hear, feel, focus-out, rest, flow, gone, nurture-positive, do-nothing, auto-move]
tips:
  - It is best to park before you listen, or to save this for later.
  - Do not touch or look at the screen until you are parked.
  - If you are tired, upset or unwell, pull over as soon as it is safe.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Hello. If you are driving, the road comes first. It is best to park, or to save this for later.
      - Welcome. The road comes first, ahead of anything said here. Best of all, park somewhere safe, or keep this for another time.
      - Hello. At the wheel, the road always comes first. It is best to park before you listen, or leave this until later.
  - id: settle
    role: settle
    wordings:
      - Keep your eyes open and on the road, and your hands on the wheel. Sit upright, and move as the driving requires. Ignore this voice whenever you need to, and leave the screen alone until you have parked.
      - Stay in your usual driving position, alert, with your eyes on the road. Check your mirrors as you normally do. You can stop listening at any point, and there is nothing to tap or look at.
      - Your eyes stay on the road throughout, and both hands are for driving. Sit so that you have full control. If these words distract you at all, let them go by, and pull over where it is safe.
      - Stay in full control of the vehicle, and keep watching the road. Use your mirrors as usual. You can ignore this voice at any time, and the screen can wait until you have parked.
  - id: arrival
    role: arrival
    purpose: Briefly acknowledge the listener, leave the matter until they have parked, and keep their eyes on the road.
    words: 46
    wordings:
      - Whatever is on your mind can have your attention once you have parked. For now, the road ahead is the one thing that needs you.
      - What you brought with you on this trip can wait until you arrive. Your job at the moment is the driving, with your eyes on the road.
      - However your day is going, there will be time for it when the engine is off. Until then, keep watching the road and the traffic on it.
      - situation: I'm stuck in traffic and running late
        text: Being held up is frustrating, and hurrying wins back very little. Any message can wait until you are parked. Keep your eyes ahead, and leave plenty of room in front.
      - situation: I'm driving and I feel upset and panicky
        text: If you are shaken, the best thing is to get off the road. Signal, and pull over at the first safe place. Once you are parked, you can call someone for help.
      - situation: I'm driving and so tired I can barely stay awake
        text: If you are tired, please stop driving as soon as you safely can. Nothing you listen to can keep you alert. Watch the road, and take the first safe place to park.
  - id: road-first
    role: theme
    wordings:
      - Whenever the traffic needs more from you, let these words go unheard. You will miss nothing that matters as much as the road.
      - Driving with care is the whole task here. There is nothing extra to do, and no special state to reach. Stay alert, with your eyes ahead.
      - Familiar roads need as much watching as new ones. Keep driving the one that is in front of you, as it is right now.
  - id: leave-room
    role: theme
    wordings:
      - A good gap in front gives you time to respond. If someone moves into it, you can simply let a new one open.
      - Other drivers will make mistakes, and some will be rude. You can give them room, and keep your attention on your own driving.
      - Keep to a speed that suits the road and the weather. Arriving a little later is a small price for having time to react.
  - id: fit-to-drive
    role: theme
    wordings:
      - If you are yawning, or your attention keeps slipping, it is time for a break. Pull over at the next safe place and park.
      - You can always interrupt a trip. If you feel unwell or upset, signal, find somewhere safe, and stop the car before doing anything else.
      - Anything that needs real thought deserves a parked car. The same goes for calls and messages. While you are moving, keep watching the road.
  - id: intention
    role: intention
    purpose: Keep the listener's eyes on the road, and offer one small thing to do once parked.
    words: 46
    wordings:
      - Keep what is on your mind for when you have parked and switched off. Until then, give the road your full attention, all the way there.
      - Whatever is waiting at the end of this drive, let it wait until the car has stopped. You can take a quiet moment then, before you get out.
      - For the rest of the trip you are on, keep a generous gap and your eyes ahead. If you want a longer practice, come back once you are parked.
      - situation: another driver cut me off and I'm furious
        text: Let the other driver go on without you, and keep well back. If the anger is getting into your driving, park somewhere safe until it is not.
      - situation: I'm driving home after a stressful day at work
        text: The work can be thought about after you arrive, if it still needs it. Watch the last few streets with extra care, however well you know them.
      - situation: I'm driving to something I'm nervous about
        text: Save any rehearsing for after you have parked. You can gather yourself there, with the engine off. Between here and there, keep your eyes on the road.
  - id: close
    role: close
    wordings:
      - That is all. Keep your eyes on the road, and leave the screen until you are safely parked.
      - The talking stops here, and there is nothing to press. Stay alert, and take a break from driving if you need one.
      - That was the last of it, and the road still comes first. Drive with care, right through to where you park.
