id: forgiveness
name: Forgiveness
summary: Make room around an old hurt or regret, with no duty to forgive.
category: socializing
suits: [nurture-positive, feel, see-hear-feel, rest]
never: [gone, flow, do-nothing]
examples:
  - I can't forgive myself for what I did
  - still holding a grudge after all these years
  - want to let go of this resentment
  - my friend betrayed me and I'm still bitter
  - I feel so guilty about how I treated her
  - they never apologized and it still hurts
  - not sure I'm ready to forgive my dad
  - ashamed of a mistake I made long ago
  - tired of hating my ex
  - everyone says I should forgive and I can't
  - want to work on self forgivness
  - I said sorry but they haven't forgiven me
  - regret not being there before he died
  - thought I'd forgiven them but the resentment came back
  - I keep punishing myself over the past
  - think im finaly ready to forgive my sister
tips:
  - You never owe anyone forgiveness, and forgiving never means excusing harm or going back to it.
  - Begin with something small, and leave the deepest hurts for when you have support.
  - With your own mistakes, ask what can be repaired, and do that much.
passages:
  - id: welcome
    role: welcome
    wordings:
      - Welcome. You will not be asked to forgive anyone here. There is only some room for what you have been carrying.
      - Hello. Some things linger long after they happen. You can bring one here, and nothing has to come of it.
      - You are welcome here, whether you were hurt, or did the hurting, or some of both. We will go slowly.
  - id: settle
    role: settle
    wordings:
      - This can be tender ground, so be more careful of your comfort than usual. Let something firm support your back. [pause 4s] Your eyes can stay open throughout. If it gets to be too much, move, or stop.
      - No posture here is a penance. Choose one that is easy on you, whether or not you feel you have earned it. [pause 4s] Open eyes are fine. You may shift whenever you want, and you may leave this unfinished.
      - Take your time getting settled, and notice the place you are in now. Your palms can rest on something steady. [pause 4s] You can keep your eyes open, and no one gets to overrule you about moving or stopping.
  - id: arrival
    role: arrival
    purpose: Acknowledge the hurt or regret, without excusing harm or urging the listener to forgive or reconcile.
    words: 46
    wordings:
      - Something that happened is still with you, lightly or heavily. You do not have to go through it again, or feel any differently about it.
      - Whatever you have been carrying from the past has come this far with you. It can rest beside you here, and what becomes of it is up to you.
      - You have come with someone in mind, perhaps another person and perhaps yourself. Wherever you stand with them today is a place you are allowed to stand.
      - situation: I can't forgive myself for something I did / the guilt is eating me / I hurt someone and hate myself for it / ashamed of a mistake I made long ago / I keep punishing myself / I feel guilty about how I treated them
        text: You may have held this trial many times, and always reached the same verdict. It hurts because you care how you act. The court can be in recess for now.
      - situation: someone I trusted betrayed me and it still hurts / my partner cheated on me / my friend lied and went behind my back / can't get over the affair
        text: When trust is broken, it can spoil the good memories along with the rest. That is a real loss. You do not have to be over it, here or anywhere.
      - situation: they never apologized or admitted what they did / I never got an apology / she won't say sorry
        text: It is hard to be left waiting for words that may not come. What happened to you does not need their agreement to count. The waiting can be here too.
      - situation: everyone says I should forgive but I'm not ready
        text: Other people may want this finished for reasons of their own. You do not owe it to them, or to anyone. Not now is a whole answer, and so is no.
      - situation: I'm tired of carrying this old grudge / still bitter after all these years / I want to let go of resentment / tired of hating my ex / I can't forgive my sibling for what they did / family feud over the inheritance / still angry at my parents about my childhood
        text: Perhaps the resentment has been with you so long that it feels like a chore. You can be tired of it and still have had cause. Nothing has to be dropped today.
      - situation: I have regrets about someone who has died / I never got to say goodbye / we weren't speaking when he died
        text: When someone is gone, the unsaid things can have nowhere to go. You may be judging yourself by what you only knew later. The sorrow can be here, and any love as well.
      - situation: someone abused me and I feel I'm supposed to forgive
        text: Harm that someone chose to do belongs to them. You need not forgive it, understand it or go near them again. You can leave the memory alone, and stop whenever you want.
      - situation: I snapped and shouted at my child or partner and I feel awful / I yelled at my kids and feel terrible / lost my patience with my toddler / I snapped at my partner this morning
        text: Sharp words with someone you love can go on ringing afterward. It stings because they matter to you. There may be something to say to them later, and first there is this.
      - situation: I think I'm finally ready to forgive
        text: Something may have begun to loosen, in its own time. You do not have to finish the job today. Being willing is a good deal already.
      - situation: I apologized but they haven't forgiven me
        text: You have said your part, and the answer is not yours to give. That is an uncomfortable place to wait. You can be sorry, and still be decent to yourself here.
  - id: no-deadline
    role: theme
    wordings:
      - Nobody can forgive on command, any more than they can laugh on command. It may come, and it may not. This practice is whole either way.
      - An old hurt can ease one day and be sharp the next. If yours has come back, you have undone nothing. It is allowed to take more than once.
      - If something in you says no, it does not need persuading. It may be the part that stood by you. You can practice with it just as it is.
  - id: still-counts
    role: theme
    wordings:
      - Having a quiet moment does not mean that what happened was all right. The facts will keep, even while you are not going over them.
      - Whatever softens here, your limits can stay just where you put them. Feeling less bitter gives nobody a right to your time or your trust.
      - For this little while, your life can be about something besides what happened. That lets no one off. It is simply time that belongs to you.
  - id: your-own-part
    role: theme
    wordings:
      - If you have a regret of your own, it can be true without being the whole truth about you. The person practicing here is also you.
      - Being sorry can be the start of repair, while being cruel to yourself repays no one. You might start small, with how you treat your lapses in this practice.
      - Looking back, you know how things turned out. Back then, you did not. If that earlier self comes to mind here, you might offer a fair hearing.
  - id: intention
    role: intention
    purpose: Offer one small act of care or repair that needs no forgiveness and no contact with anyone who does harm.
    words: 46
    wordings:
      - When what happened next comes to mind, you might say to yourself that it mattered. Then do one small, kind thing for the person who has been carrying it.
      - If there is something unsaid about what you have been carrying, you could write it down. Nobody has to see the page, and you can end it wherever you like.
      - With whatever remains from the past, ask what you need today. It might be distance, rest or a friend, and you can take one step toward that.
      - situation: I hurt someone and want to make it right
        text: If they would welcome hearing from you, you might name what you did and ask nothing back. If they would not, let the repair be how you treat the next person.
      - situation: I keep beating myself up over an old mistake / I can't forgive myself
        text: When the old charge comes up again, you could name one thing you do differently now. Say it as you would on behalf of a friend.
      - situation: they want back in my life but I don't feel safe
        text: You can keep your distance, whatever you do or do not forgive. You might tell one person you trust where your limit is, and ask them to back you.
      - situation: I keep checking up on the person who wronged me
        text: The next time you go to look them up, you might ask how it usually leaves you. Perhaps give that bit of time to someone who is good to you.
      - situation: I feel ready to forgive and move on
        text: If you feel ready, you might mark it in some small and private way. No one has to be told, and you are free to feel otherwise tomorrow.
      - situation: I yelled at my child / I snapped at my partner / I snapped at someone I love and feel guilty
        text: When things are quiet, you might go back and say that you were sharp, and are sorry. Keep it short. Coming back is something they will remember too.
      - situation: I still resent what they did / I keep thinking about how they betrayed me
        text: When the old story starts again, you might say to yourself that it hurt, and stop there. Then do one thing that belongs to your life now.
  - id: close
    role: close
    wordings:
      - Let it rest there for now. Notice the place around you, and come back to today at your own speed.
      - That is enough for one time. Whatever has shifted or stayed put, go easy on yourself as you leave.
      - This is the end of the practice, and you owe nothing further. If it stirred things up, some kind company may be good.
