"""The words that say how someone stands towards a thing, as `typed.plain` spells them."""

from agents.memory.people import SOMEONE

# They turn a word for the body from a symptom into something practised.
ATTEND = (
    r"(?:focus\w*|concentrat\w+|dwell\w*|meditat\w+|anchor\w*|zoom\w* in|fixat\w+)(?: (?:on|to))?",
    r"attention(?: (?:to|on))?|attend\w*|(?:hyper ?)?aware(?:ness)?|conscious|mindful|body ?scans?",
    r"scan(?:ning)?|watch(?:ing|ed)?|observ\w+|(?:look|looking)(?: at)?(?= my breath)"
    r"|follow(?:ing|ed)?|count(?:ing|ed)?|track(?:ing)?",
    r"monitor\w*|tun(?:e|ing) in(?:to)?|noticing|noting|sensing|(?:listen|listening) (?:to|for)",
    r"(?:think|thinking) (?:about|of)|(?:feel|feeling|sink|sinking|drop|dropping) into",
    r"(?:stay|staying|sit|sitting|work|working|connect|connecting|check in|checking in) with",
    r"(?:(?<=when i )|(?<=ever i )|(?<=time i )|(?<=as i )|(?<=second i )|(?<=moment i )"
    r"|(?<=minute i )|(?<=more i )|(?<=once i )|(?<=if i )|(?<=to ))(?:notice|feel|hear|sense)"
    r"(?= my| the)",
    r"(?:feeling|hearing|touching|controlling|slowing|holding|using|relaxing)(?= my| the)",
    r"(?:control|slow|hold|use|deepen|change|touch)(?= my| the)|hands? on(?= my| the| your)",
    r"mention\w*|(?:talk|talking|ask|asking|hear|hearing|go on|going on) about|refer\w*(?: to)?",
    r"(?:bring|bringing|brings) up(?= my| the)|cue\w*|instruct\w+|prompts?|(?:the )?word",
    r"(?:tell|telling|tells|told|ask|asking|asks|asked|guide|guiding|direct|remind|invite)"
    r"(?: me)? to|(?:you|someone|it|they) (?:says?|said)|saying"
    r"|(?:anything|something|stuff) (?:about|to do with)",
    r"remind\w+ (?:of|about|to)|(?:bring|bringing) up(?= breath)|sensations? (?:of|in)|guidance",
    r"(?:the )?(?:feeling|feel|sound) of(?= my| the| air| breath)",
    r"guid(?:e|ing)(?= my| the)|(?:(?<=me )|(?<=to ))(?:notice|feel|relax|soften)(?= my)",
    r"involv\w+|includ\w+|(?:gets?|got|moves?|moved) to(?= my| the)",
    r"(?:part|bit|section) (?:about|with|on|where)",
)
# These come before what they refuse; BANNED comes after it, and LEAVE and OUT go either side.
REFUSE = (
    r"skip(?:ping)?(?: over| past)?|avoid\w*|omit|exclude|remove|ditch|scrap|ban|lose the|bypass",
    r"(?:leave|leaving|left|cut|take|miss) out|(?:drop|cut)(?= the| all| any)"
    r"|(?:forget|ignore)(?= the| all| any| my)",
    r"(?:(?:stay|keep|steer)(?:ing)?|get|move) (?:(?:well|right|far|me|the focus|attention) )?"
    r"(?:away|clear|off(?! my (?:chest|back)))(?: (?:from|of))?",
    r"lay off|go easy on|spare me|get rid of|no more|(?<!get )enough(?: with| of| about)",
    r"(?:anything|anywhere|everything|something|anchor) (?:else )?(?:but|except|besides"
    r"|that is not)|other than|apart from|except(?: for)?|alternatives? (?:to|for)|away from",
    r"(?:would )?(?:rather|prefer|prefer to|sooner)(?: (?:you|we|if you|if we|it if you))?"
    r"(?: did| do| would)? not|refuse to|(?:not|never) (?:\w+ )?want|hold off|refrain from",
    r"(?:do not|never|not to|let us not|(?:can|could) (?:you|we) (?:please )?not|please not)"
    r"(?: ever| even)? (?:make me|have me|get me|go (?:near|to|into|anywhere near)|bring(?: up)?"
    r"|use|do|say|put|make it|(?<!s )give me|suggest|draw|send|take me)",
    r"(?:that|which) (?:is|are|does|do|will) not(?= (?:\w+ )?(?:about|use|involve|focus|mention"
    r"|rely|need|require|include|based|have|ask|make me|breath|all))"
    r"|not (?:\w+ )?(?:about|based on)(?= breath| the breath)",
    r"(?<=you )(?:did|would|could) not(?! (?:know|think|believe))"
    r"|(?:need|want|like) (?:you )?(?:to not|not to)",
    r"(?:can|could) do without|(?:swap|replace|switch off|turn off|pass on|opt out of|say no to)",
    r"(?:stop|quit)(?= \w+ing| the| with)|(?:not|never) (?:supposed|allowed|meant) to",
    r"(?:had|have) to (?:give up|quit)|gave up(?: on)?|done with"
    r"|nothing (?:about|with|on|to do with"
    r"|involving|around|near|that|where)|(?:advised|warned)(?: me)? (?:against|off)",
)
# These refuse only the very next thing.
NO = (r"no|zero|none of|without|minus|fewer|instead of|rather than|(?:better|easier) than|non",)
BANNED = (
    r"off limits?|off the table|out of bounds|no go"
    r"|(?:a|big|hard|definite) (?:no|nope|pass)(?: no)?",
    r"not (?:really )?(?:for me|my (?:thing|friend|cup of tea|jam)|an option|happening|possible)",
    r"no,? (?:thanks|thank you|way)|nope|never again|hell no|out of the question|forbidden|taboo",
    r"please (?:no|do not|stop)(?= [.,!]|$)|no please|not (?:that|there)(?= [.,!]| please|$)",
    r"(?:would )?(?:rather|prefer) not(?: to)?(?= [.,!]|$)|(?:is|are) out(?= [.,!]| for me|$)"
    r"|sore subject",
    r"(?:something|anything|somewhere) (?:else|different)|(?:another|different) anchor",
    r"(?:not|never) (?:to )?(?:be|get) (?:mentioned|included|brought up|used|named|referred to)",
    r"(?:god|oh|absolutely|definitely|ugh) (?:no|not)(?= [.,!]|$)"
    r"|(?:be|is|are) (?:avoided|skipped|banned)",
    r"left (?:out|alone)(?! the| my| any)|skipped(?= [.,!]| please|$)|can go(?= [.,!]|$)",
)
LEAVE = (r"leave|leaving|keep|cut|take",)
OUT = (r"out of (?:it|this|my \w+|the \w+|future \w+)|out|alone",)

# A bad effect or a dislike, whatever good words stand near.
HARM = (
    r"(?:freak|stress|creep|weird|wig|gross|space)(?:s|es|ed|ing)? me(?: (?:right|the \w+))? out",
    r"(?:scares?|scared|terrif\w+|frightens?|upsets?|unsettles?|bothers?|disturbs?|overwhelms?"
    r"|distress\w*|panic\w*|unnerves?|rattles?|spooks?|agitates?|annoys?|irritates?|stresses"
    r"|wrecks?|ruins?|destroys?|floors?|frustrates?|throws?|threw"
    r"|destabili\w+)(?: the \w+ out of)? me",
    r"trigger\w*|(?:sets?|setting|kicks?|kicked) (?:me |it |my \w+ )?off|worse\w*|worst"
    r"|backfire\w*",
    r"hat(?:e|es|ed|ing)|loathe|detest|despise|dislike|dread|aversion|allergic|sick of|fed up",
    r"(?:can|could) not (?:\w+ )?(?:stand|bear|handle|cope|tolerate|deal|take(?= it| the| any))",
    r"mess(?:es|ed)? (?:me up|with)|(?:winds?|wound|screws?|fucks?|tenses?) me up|my head in",
    r"(?:ramps?|ramped|amps?|cranks?|stirs?|dredges?) up|spikes?|aggravat\w+|exacerbat\w+",
    r"(?:increases?|heightens?|amplifies|fuels?|feeds?|raises?) (?:my|the) (?:anxiety|panic|pain)",
    r"in the bin|count me out|hard(?:er)? (?:for me )?to (?:relax|calm|settle|sleep|feel safe"
    r"|stay)",
    r"(?:stops?|keeps?|prevents?) me (?:from )?(?:relax|sleep|settl|calm|feeling (?:safe|calm))\w*",
    r"last thing i (?:want|need)|(?:tense|seize|clam|lock|tighten)s? (?:right )?up",
    r"opposite|reverse|recipe for|contraindicat\w+|phobi\w+|overthink\w*(?= my breath)|more harm"
    r"|counter ?productive|not (?:agree|sit well|get on|get along|mix)",
    r"nothing for me|useless|pointless|lost on me|wasted on me|waste of time|impossible|no good",
    r"not (?:a |the )?(?:\w+ )?fan|retraumat\w+|(?:takes?|took|puts?|sends?) me (?:\w+ )?back",
    r"(?:had|have) to (?:stop|open (?:them|my eyes)|get up|leave|quit|bail|turn it off)"
    r"|hurts? more",
    r"(?:just|only|all i) (?:\w+ )?(?:see|get)(?: is)? (?:black\w*|dark\w*|nothing|a blank|static)",
    r"(?:see|seeing|get) nothing|nothing (?:comes|appears|happens|shows|there)"
    r"|not see (?:anything|a thing)",
)
# A bad state, which a good word before it excuses: "helps my anxiety".
BAD = (
    r"panic\w*(?: attacks?)?|anxi\w+(?: attacks?)?|scar(?:ed|y)|afraid|fear\w*|terror|terrif\w+",
    r"fright\w+|petrif\w+|nervous|uneas\w+|unsettl\w+|unsafe|uncomf\w+|discomfort|distress\w*",
    r"dizz\w+|light ?headed\w*|faint\w*|woozy|giddy|vertigo|pass(?:ing|ed)? out|black(?:ed)? out",
    r"nause\w+|sick|queasy|throw(?:ing)? up|vomit\w*|gag\w*|spin(?:s|ning)?|sway\w*|off balance",
    r"suffocat\w+|chok\w+|smother\w+|drown\w+|gasp\w*(?: for breath)?|hyperventilat\w+|air hunger"
    r"|claustrophob\w+",
    r"(?:can|could) not (?:(?:even|really|hardly|barely) )?(?:breathe?(?! work)"
    r"|(?:slow|control|calm|steady) my breath(?:ing)?"
    r"|get (?:enough |any )?air|catch my breath)(?: \w+ly)?",
    r"(?:out of|short of|shortness of|catch my|lose my|losing my) breath|breathless\w*",
    r"want to (?:bolt|run|scream|escape|get out|crawl)|tilt\w*|lurch\w*",
    r"straight back (?:to|in|there)|lonely",
    r"starved of air|(?:hard|difficult|struggle|struggling|unable|forget how"
    r"|forgotten how) to breathe?",
    r"(?:trouble|difficulty|(?<=am )not|stopped|stopping|(?<=i )stop|barely|hardly) breath(?:e"
    r"|ing)(?! (?:stuff|exerc|work))",
    r"flash ?backs?|nightmares?|trauma\w*|ptsd|intrusive|reliv\w+|(?:bad|painful|old) memories",
    r"dissociat\w+|disassociat\w+|dereali\w+|depersonali\w+|unreal|detached|disorient\w+|floaty",
    r"freak\w*(?: out)?|spiral\w*|melt ?down|break(?:ing)? down|los(?:e|ing|t) (?:it|control)",
    r"trapped|vulnerable|exposed|on edge|edgy|jumpy|jittery|paranoid|agitat\w+|hypervigilan\w+",
    r"on (?:high )?alert|overwhelm\w*|stress(?:ed|ful|ing)?|upset\w*|disturb\w+|unnerv\w+|wound up",
    r"cry(?:ing)?|cried|tears|sob\w*|shak(?:e|es|y|ing)|trembl\w+|sweat\w*|freeze|froze|scream\w*",
    r"awful|horrible|horrid|horrend\w+|horrif\w+|terrible|dreadful|bad(?:ly)?|hell(?:ish)?|torture",
    r"unbearable|intolerable|unpleasant|too (?:much|intense)|disaster|mistake|miserable|sucks?",
    r"disgust\w*|ashamed|shame|dysphori\w+|self conscious|obsess\w+|frustrat\w+|creep\w+|icky?",
    r"skin crawls?|heebie jeebies|ugh|yuck|wrong|weird|danger\w*|threat\w*|(?:going to )?die|dying",
    r"problems?|issues?|am (?:\w+ )?back (?:in|there|at)|(?:walls|room) (?:\w+ )?clos\w+ in",
    r"rac(?:e|es|ing)|pound(?:s|ing)?|haywire|through the roof|fight or flight|adrenaline|blank",
    r"skyrocket\w*|flares?(?: up)?|wreck|mess|nuts|crazy|insane|mad|mental|shit\w*|crap\w*|rubbish"
    r"|grim",
    r"kryptonite|enemy|brutal|rough|nasty|gross|sickening|alarm\w*|angry|rage|irritat\w+|annoy\w+"
    r"|horror",
    r"spac(?:e|ed|ing) out|spacey|(?:leave|leaving|out of|outside) my body|shut(?:ting)? down|numb"
    r"|manual\w*",
    r"worr(?:y|ied|ies)|restless|antsy|squirm\w*|cring\w+|distraught|helpless|failure|broken"
    r"|inadequate",
    r"migraines?|headaches?|asthma attacks?|wheez\w+|cough\w*|palpitations|seizures?|attacks?"
    r"|episodes?",
    r"the (?:crash|accident|attack|assault|abuse|hospital|ventilator|icu|war)|what happened",
)
# In a part of the body these are what attention finds, and not what it does.
ACHE = (
    r"tight\w*|tens(?:e|es|ion|ing)|hurts?|hurting|pain\w*|ach(?:e|es|ing|y)|sore|agony|seiz\w+",
)
HARD = (
    r"hard|challeng\w+|difficult\w*|struggl\w+|trouble|tough|tricky|rubbish at|hopeless at|bad at",
)
# The ordinary trouble of learning, which rules nothing out.
DISTRACTED = (
    r"wander\w*|distract\w+|drift\w*|lose count|losing count|for (?:very )?long|for more than",
    r"(?:mind|brain|head) is (?:\w+ )?(?:busy|all over)|any (?:tips|advice)|keep thinking",
    r"(?:fall|falls|falling|fell) asleep|nod(?:ding)? off|doz\w+|sleepy|drowsy|yawn\w*|tired",
    r"forg[eo]t\w*|bor(?:ed|ing)|exhausted|curious|wonder\w*",
)
GOOD = (
    r"help(?:s|ed|ful|ing)?(?<!please help)(?<!need help)|calm\w*|relax(?:es|ed|ing)?|sooth\w+",
    r"settl\w+|ground(?:s|ed|ing)|stead(?:y|ies)|cent(?:er|re)(?:s|d|ed)|comfort\w*|comfy"
    r"|safer?(?! place| space)",
    r"peace\w*|at ease|eas(?:y|ier|es|ed)|fine|ok|alright|all right|good|great|nice|lovely|best",
    r"wonderful|amazing|brilliant|perfect|pleasant|beautiful|bliss\w*|happy|happier|better|useful",
    r"lov(?:e|es|ed|ing)|enjoy\w*|favou?rite|prefer|keen|welcome|relie[fv]\w*|life ?saver|saved",
    r"(?:(?<=i )|(?<=not )|(?<=really )|(?<=would )|(?<=do )|(?<=never )|(?<=to ))like|liked",
    r"works|worked|(?:(?<=not )|(?<=never )|(?<=really ))work|suits?|present|refresh\w+|clearer",
    r"magic\w*|awesome|fantastic|excellent|heaven\w*|gold|godsend|fun|joy\w*|grateful|thankful"
    r"|rested",
    r"energi[sz]\w+|energy|confident|strong(?:er)?|whole again|clear(?:s|ed)?|sharper|balanced"
    r"|glad|serene",
    r"nothing (?:\w+ ){1,3}(?:like|more than|better than|as much as)|nothing beats",
    r"(?:is|as) my anchor|do(?:es)? (?:the trick|wonders)|did (?:the trick|wonders)|game changer"
    r"|into it",
    r"transform\w+|sort(?:s|ed) me|growing on me|chang(?:ed|es|ing) my life|life changing|powerful"
    r"|effective",
    r"beneficial|benefit\w*|invaluable|essential|valuable|reassur\w+|restor\w+|healing|gentle"
    r"|natural",
    r"my (?:thing|jam)|(?:my|a) (?:\w+ )?(?:refuge|lifeline|rock|treat|gift|pleasure"
    r"|blessing|revelation|help)",
    r"(?<!too )(?:cool|sweet|delight\w*|incredible|superb|fab\w*|ace|ideal|spot on)|miracle\w*"
    r"|adore",
    r"(?:resets?|anchors?|chills?|mellows?|quiets?|quietens?|frees?|revives?|recharges?"
    r"|rescues?) (?:me|my)",
    r"(?:gets?|got) rid of (?:my|the) (?:anxiety|panic|stress|pain)|takes? my mind off",
    r"(?:can )?not recommend(?= .{1,50} enough)|recommend|not want to (?:stop|lose|give up|skip)",
    r"brings? me back (?:down|to (?:the (?:room|present|moment)|myself|earth|now|my body))",
    r"gorgeous|divine|marvell?ous|terrific|less (?:alone|lost|scattered|foggy|heavy)",
    r"brings? (?:me|my \w+(?: \w+)?) down|slaps|rocks|(?:does|do) me good",
    r"keeps? me (?:sane|going|here)|knocks? me out|slows? down|hits? the spot|clicked|look forward",
    r"no (?:problems?|issues?|trouble)|not mind|(?:gets?|got) me through|go to|swear by|reduc\w+",
    r"(?:stops?|stopped|keeps?) me(?: from)? (?:panick|spirall?|freak|shak|worry|overthink)ing",
    r"(?:stops?|stopped|prevents?|lowers?|takes? away|beats?|manage|control)(?= (?:my|the|me|a) "
    r"(?:panic|anxiety|pain|fear|stress|spiral|from))|edge off"
    r"|(?:to|me) (?:sleep|relax|focus|unwind)(?! on| my)",
    r"back (?:down|to (?:the present|myself|earth|now|my body))|smile|vivid\w*|lighter|alive",
)
WANT = (
    r"want|need|would like|(?:can|could|shall) (?:we|you|i)|let us|(?<!s )give me|teach me|show me",
    r"more of|how (?:do|can|should) i|help me",
)
# After a bad state, they say that it went.
FADES = (
    r"away(?= [.,!]|$)|at bay|in check|under control",
    r"(?:go|goes|going|went|melts?|fades?|drains?) (?:away|down)|disappears?|subsides?|fades?"
    r"|melts?",
    r"pass(?:es|ed)?|stops?(?= [.,!]|$)|lifts?|drops?|eases?(?: off| up)?|(?:gets? )?better|gone",
    r"(?:bearable|manageable|quieter|smaller|softer|softens?|loosens?|lessens?|settles?"
    r"|calms? down)",
)
CAUSE = (
    r"(?:leaves?|left) me|(?:makes?|made|making|gives?|gave|giving|sends?|sent|puts?|gets|drives?"
    r"|drove|tips?|pushes|turns?) (?:me|my)",
    r"makes?|made|caus(?:e|es|ed|ing)|leads? to|led to|induces?",
    r"(?:brings?|brought|bringing) (?:on|back|up|it all back)|brings|reminds? me of|provokes?",
    r"ends? in|ended in",
)
UNABLE = (
    r"(?:can|could) (?:not|never|barely|hardly)|unable|incapable|(?:not|never) (?:been |be )?able",
    r"will not(?= close| shut| do| be)|(?:not|never) (?:have|had"
    r"|got)(?= (?:an?y? )?(?:mind|mental|visual))",
)
NOT = (r"not|never|no longer|hardly|nothing|neither|less|far from|anything but(?= \w+ing)",)
# These sound like a stance and are none.
ASIDES = (
    # An onlooker's attention is no practice: "someone's watching and my foot shakes".
    r"(?:some(?:one|body)|any(?:one|body)|every(?:one|body)|people)(?:'?s| is| are)? "
    r"watch(?:ing|es)(?! m[ye]\b)",
    r"(?:can|could) not (?:stop|help(?: but)?|wait|get enough of)|not (?:only|just|sure|know)"
    r"|no (?:idea|matter)",
    r"(?:for|against|through) (?:my |the |a )?(?:anxiety|panic(?: attacks?)?|stress|pain|ptsd"
    r"|nerves)",
    r"(?:anxious|stressed|nervous|scared|panicking|upset|worried) (?:about|for|over) "
    r"(?!(?:my |the )?(?:breath|clos|shut|focus|visuali|hav|it\b|that\b|doing))\w+",
    r"still (?:\w+ )?(?:anxious|stressed|nervous|tense|panicky|upset|on edge)|no need to \w+",
    r"for shit|to save my life",
    r"(?:vivid|strong|great|powerful|incredible)(?= (?:panic|anxi|fear|flash|dis|urge|sense|wave))",
    r"(?:supposed|meant) to (?:be )?\w+|kind of|sort of|a bit|not (?:bad|too bad)|so much|so far",
    r"(?:so|too)(?= (?:\w+(?:ous|ed|y|ful|ing|able|ive|al)|bad|sick|hard|tight|tense|calm|good)\b)",
)
OTHER = (
    rf"(?:my|our|a|his|her) (?:\w+ )?{SOMEONE}|he|she|(?<!those )people|others",
    r"(?<!like )(?:someone|somebody|everyone)(?! (?:tells|says|asks|told|is|will))",
    r"(?:they|many|beginners)(?= (?:focus|close|watch|try|say|get|find|panic|hate|can)\b)",
)
IT = (
    r"(?:that|this|those|these|the|that whole) (?:area|part|bit|region|spot|stuff|one|exercise)s?",
    r"it|that|this(?! morning| week| evening| afternoon)|them|they|those|these|there|which",
)
ALWAYS = (r"whenever|(?:every|each|any) ?time|as soon as|the (?:moment|second|minute|more)",)
WHEN = (r"when|if|while|whilst|once|during|after",)
# They leave the sense of a phrase as it is.
FILLER = (
    r"my|your|the|an?|any|all|of|on|to|in|at|with|about|around|near|for|from|just|really|very|even",
    r"ever|too|also|please|thanks|stuff|things?|area|region|part|bit|kinds?|sorts?|whole|entirely",
    r"completely|altogether|again|either|especially|mainly|mostly|maybe|doing|having|being|be|same",
    r"both",
)
