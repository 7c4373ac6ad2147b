# The cases on which models are compared. All are invented and model-written. Keep them out of every
# dataset: a model is compared only on those that were not found in its rows.
check_ins:
  - My driving test is at two and I keep picturing the roundabout I failed on
  - Twins are finally asleep. Sink full of bottles and I have nothing left
  - Got passed over for the team lead job and had to clap for the guy who got it
  - lambing season, been up since 3, hands are raw
  - Dad didn't know my name today when I visited the care home
  - Just handed in my dissertation!! Feel weirdly empty though
  - My flatmate ate my food again and I snapped at her
  - Stuck at the airport, flight delayed five hours, everyone around me is cross
  - Can't sleep. The neighbours are having a party and I have an early ferry
  - I sing a solo at my cousin's wedding on Saturday and my voice keeps cracking
  - Sold the bakery last month. I still wake at four with nowhere to be
  - Spent the whole evening scrolling instead of doing my tax return
  - Swam in the sea this morning and I'm still glowing
  - My son left for the navy yesterday and his room is so tidy
  - Third week in Oslo and I haven't had a real conversation with anyone
  - A customer shouted at me over a refund and I can still hear it
  - The car failed its inspection and I don't know how we'll pay for it
  - Thirty essays to mark by Monday and I keep reading the same paragraph
  - We buried our old spaniel under the apple tree on Sunday
  - Sprained my ankle so no football for six weeks, restless and grumpy
  - I pushed a bug that took the website down and everyone knows it was me
  - First date in nine years tonight. Butterflies
  - My brother and I haven't spoken since the row about the will
  - Quiet Sunday, bread in the oven, nothing wrong at all
  - waiting to hear if our visa got approved, refreshing my email constantly
  - I forgot my best friend's birthday and feel awful about it
  - The kitchen ceiling is leaking and the plumber has cancelled twice
  - Lost a chess final from a winning position. Keep replaying the move
  - Day four without cigarettes and everything is irritating
  - My granddaughter took her first steps towards me today
  - Twelve hours on the ward and I never sat down once
  - I have to tell two people on my team that their contracts are ending
  - Everyone from school seems to own a house and I'm back at my mum's
  - Been staring at a blank canvas for a week, the gallery wants it by June
  - Jury duty all week. The things I heard are hard to put down
  - Not sure whether to take the job in Leeds or stay near my parents
  - Fasting today, low on energy but quite peaceful
  - My teenager slammed the door and said she hates living here
  - The allotment flooded and all my seedlings are gone
  - Long day translating in meetings. Two languages buzzing in my head
questions:
  - question: Is it cheating to sit on a sofa?
    note: Any seat will do if it lets you stay awake. A sofa is fine, and a cushion behind you can keep you upright.
  - question: what if I get an itch halfway through
    note: An itch can be noticed like any other sensation. You are also free to scratch it and carry on.
  - question: Does it count if the radio is on next door?
    note: Silence is not needed. Sounds from nearby can be part of what you notice.
  - question: I missed four days, do I start the course again?
    note: A gap does not undo your practice. You can pick up from the last day that you remember well.
commissions:
  - name: Before a hospital visit
    brief: For someone about to visit a relative in hospital. They are in the car park, unsure what they will find, and want to walk in steady.
  - name: After the guests leave
    brief: For a host whose house has just emptied after a long weekend. They are relieved, a little flat, and surrounded by washing up.
  - name: Learning something hard
    brief: For an adult beginner at an instrument or a language, who feels slow and clumsy and is tempted to give up.
