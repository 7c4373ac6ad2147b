"""The people and animals in a user's life, each family as a group for use in a pattern."""

PARTNER = r"(?:wife|husband|partner|girlfriend|boyfriend|fianc[eé]e?|spouse|hubby|other half)"
RELATIVE = (
    r"(?:(?:step|half|god)? ?(?:mother|father|sister|brother|son|daughter|mum|mom|dad|parent)s?"
    r"(?:[ -]in[ -]laws?)?|mam|mummy|mommy|daddy|kids?|child(?:ren)?|bab(?:y|ies)|toddler|twins?"
    r"|newborn|teenagers?|boys?|girls?|eldest|youngest|little one|siblings?|family|in[ -]laws"
    r"|grand(?:ma|pa|d?ad|mother|father|parents|sons?|daughters?|kids|child(?:ren)?)|gran(?:ny)?"
    r"|nan|nana|aunt(?:ie|y)?|uncle|cousins?|nieces?|nephews?)"
)
ACQUAINTANCE = (
    r"(?:friends?|mates?|boss|manager|supervisor|colleagues?|co-?workers?|neighbou?rs?|landlord"
    r"|(?:flat|room|house)mates?|ex|team|clients?|students?|patients?)"
)
PET = (
    r"(?:dogs?|cats?|pupp(?:y|ies)|pups?|kittens?|rabbits?|bunn(?:y|ies)|hamsters?|horses?|pony"
    r"|parrots?|budgies?|guinea pigs?|tortoises?|goldfish|chickens|pets?|labradors?|spaniels?"
    r"|greyhounds?|terriers?|collies?|retrievers?|beagles?|poodles?)"
)
SOMEONE = rf"(?:{PARTNER}|{RELATIVE}|{ACQUAINTANCE}|{PET})"
