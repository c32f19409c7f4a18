"""English puts a request's verb first, after any politeness."""

from qmeval.meaning.grammar.acts import one_of
from qmeval.meaning.topics.vocabulary import Vocabulary, Work

# No phrase here may be others in a row: each repeat of it would double the time that a search takes.
_LEAD = one_of(
    "hey hi hello ok okay so oh also and then now just please pls plz kindly actually quickly qm btw yes yeah sure "
    "go_ahead_and (?:can|could|would|will)_(?:you|u|we) mind let'?s help_me you_(?:can|should|may) "
    "i(?:'d_like|_would_like|_need|_want)_you_to (?:make|be)_sure_(?:to|you) (?:don'?t_forget|remember)_to "
    "any_chance_you_(?:can|could) do_me_a_favou?r_and"
)
_DO = rf"^(?:{_LEAD} )*(?![a-z]+[^e]ed\b)"
_GAP = r"(?: \S+){0,7}? "
# Up to its object: "a daily reminder" is one, and "a list of rules" and "this reminder" are not.
_A_NEW = r"(?: (?!(?:of|for|about|this|that|these|the|my)\b)\S+){0,5}? "
_DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?"
_HOUR = one_of("one two three four five six seven eight nine ten eleven twelve half (?:a_)?quarter lunch(?:time)?")
_TIME = (
    rf"\b(?:(?:at|by|around|for|to|until) 0|(?:at|by|around) {_HOUR}\b|o'clock|0 ?[ap]\.?m|in (?:0|an?|half"
    rf"|about|a few|\w+ (?=min|hour|day|week))|{_DAY}"
    r"|0 ?(?:min|h|day|week)|tomorrow|tmrw?|tonight|today|noon|midnight|later|daily|weekly|monthly|hourly|eod"
    r"|morning|afternoon|evening|(?:every|each|next|end of(?: the)?) \w+|on the 0|before|after"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* 0)"
)
_REMINDER = one_of(
    r"reminders? crons? alarms? timers? nudges? pings? alerts? heads-up check-?ins? digests? "
    r"(?:scheduled|recurring|daily|weekly|monthly|nightly|morning)_(?:\w+_)?(?:task|job|post|message|report|summary)s?"
)
_PROD = rf"(?:{_REMINDER}|shout|poke|buzz|kick|prod|tap)"
_MEMORY = one_of(r"memory memories notebook (?:your|my|the_channel'?s?)_notes")
_STANDING = r"standing (?:order|instruction|rule)s?|guidance|channel(?:'s)? (?:rule|instruction|order|polic|guideline)"
_ORDERS = rf"(?:{_STANDING}\w*|rules?|(?:your|my) instructions|house style)"
_REMOVE = one_of(
    "cancel delet remov drop scrap scratch kill stop disabl paus clear eras wip purg forg[eo]t ditch nix bin "
    "lose unschedul "
    "axe retir revok discard strik struck suspend archiv scrub get_rid got_rid (?:turn|switch|call)\\w*_(?:\\w+_)?off "
    "t(?:ak|ook)\\w*_(?:\\w+_){0,5}(?:out|off)"
)
_CHANGE = one_of(
    "mov chang reschedul push postpon delay shift bump updat edit snooz switch swap replac correct amend adjust "
    "modif renam revis fix resum re-?enabl unpaus bring brought pull tweak"
)
_ADD = one_of(
    "stick pop chuck set add creat schedul mak made put sav stor book queu giv send sent need want like get have"
)
_ANY = r"[a-z]{0,5}\b"
_SOMEONE = r"(?!(?:me|us|it|a|an|if|every\w+|the team|whether|what|how|why|about|apart|you|more)\b)\S+"
_TELL = one_of("tell notify inform dm message ping alert warn nudge contact chase loop_in let")
_NAME = r"(?!I\b)[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_WRITE = one_of(
    "translat summari[sz] draft rewrit reword rephras paraphras proofread polish shorten compos brainstorm explain "
    "describ outlin convert format calculat comput sort rank compar pretend role-?play imagin quot repeat suggest "
    "recap condens extract review analy[sz] tl;?dr"
)
_PAGE = one_of(
    "code function loop script config query file snippet line sentence paragraph text draft e-?mail invite slide doc "
    "list table agenda spreadsheet story poem game template above"
)

VOCABULARY = Vocabulary(
    parts=r"[,:]| - |\b(?:and|but|plus)\b",
    requests=(
        ("report", r"^(?:\w+ ){1,2}(?:said|says|told|promised|offered)\b(?<!you told)(?! (?:me )?to\b)"),
        (
            "check",
            rf"{_DO}(?:(?:did|have|had)(?:n'?t)? (?:you|u)\b|you (?:did|have|set|saved|sent|told)\b"
            rf"|(?:is|are|was|were|has|did) (?:my|the|that|it|our)\b.*\b(?:set|still|on|active|scheduled|saved|sent"
            r"|cancell?ed|through|in place)\b|(?:check|confirm|double.check|checking|confirming)\b)",
        ),
        (
            "question",
            rf"{_DO}(?:remind (?:me|us)(?: again)? (?:wh|how|if\b|of\b(?!.*{_TIME}))(?!en it|en (?:i|we) )"
            r"|(?:remember|recall) (?:wh(?!en(?:ever)? (?:some|any))|how\b)|(?:tell|show) (?:me|us) (?:wh|how|about"
            r"|an?\b|the\b|my\b|all\b)|list\b)"
            r"|^(?:(?:hey|hi|so|ok|and|btw) )*(?:wh(?:at|ich|o|y|ere)\b(?! about)|how\b(?! about)"
            r"|(?:do|does|is|are|am|should|when(?:'s| is| are| do| does| did| was| will))\b(?! not| me a| you mind)"
            r"|(?:can|could) i\b(?! get| have))",
        ),
        (
            Work("reminder", "remove"),
            rf"{_DO}{_REMOVE}{_ANY}{_GAP}{_REMINDER}\b|\b(?:stop|quit|no more) (?:remind|ping|nudg|nagg|bugg)"
            rf"|\b(?:don'?t|do not|no longer|no) (?:need|want){_GAP}(?:{_REMINDER}\b|remind)"
            rf"|{_DO}(?:don'?t|do not) (?:remind|ping)\b.*\bany ?more|\b{_REMINDER} can (?:go|be {_REMOVE})",
        ),
        (
            Work("reminder", "change"),
            rf"{_DO}{_CHANGE}{_ANY}{_GAP}{_REMINDER}\b|{_DO}(?:snooze|reschedule)\b"
            rf"|{_DO}(?:move|push|postpone|shift|bump)\b.*{_TIME}",
        ),
        (
            Work("orders", "remove"),
            rf"(?:{_DO}{_REMOVE}{_ANY}|\b(?:don'?t|do not|no longer) (?:need|want)){_GAP}{_ORDERS}\b"
            rf"|{_DO}{_REMOVE}{_ANY}.* (?:from|of){_GAP}{_ORDERS}\b",
        ),
        (
            Work("orders", "change"),
            rf"{_DO}(?:{_CHANGE}|rewrit|reword|tid|clean|shorten|merg|simplif){_ANY}{_GAP}{_ORDERS}\b",
        ),
        (
            Work("orders"),
            rf"{_DO}{_ADD}{_ANY}(?:{_A_NEW}|(?: \S+){{0,9}}? (?:to|in|as) (?:\S+ ){{0,2}}| (?:this|that|it) an? )"
            rf"(?:{_ORDERS}|policy)\b|\b(?:new|another|one more) (?:\w+ )?{_ORDERS}\b"
            rf"|{_DO}(?:{_STANDING}|(?:house )?rules?\b)|\b(?:from (?:now|here|today) on|going forward"
            rf"|henceforth)\b(?! (?:i|we)\b)"
            rf"|{_DO}(?:in (?:the )?future|always|never(?! ?mind))\b"
            r"|\b(?:when(?:ever)?|if|(?:any|every|each) ?time) (?:some(?:one|body)|any(?:one|body)|people)\b"
            rf"|{_DO}(?:whenever|(?:any|every|each) ?time) (?!you (?:can|get|have|like))",
        ),
        (
            Work("memory", "remove"),
            rf"{_DO}(?:forget\b(?! (?:about )?(?:it|that)$| i (?:asked|said)|.* for (?:a |now))"
            rf"|stop (?:remembering|storing|keeping)"
            rf"|unlearn|{_REMOVE}{_ANY}.*\b(?:{_MEMORY}"
            r"|(?:the|that) (?:\S+ )?(?:note|fact)|you (?:know|remember|have|saved"
            r"|stored|noted))\b)",
        ),
        (
            Work("memory", "change"),
            rf"{_DO}(?:{_CHANGE}|tid|clean|merg|dedup|consolidat|reorgani[sz]|organi[sz]|rewrit|prun){_ANY}.*"
            rf"\b(?:{_MEMORY}|(?:the|that|your) (?:\S+ )?(?:note|record)s?|you (?:know|remember|have|saved|stored))\b",
        ),
        (
            Work("reminder"),
            rf"(?<!n't )(?<!not )(?<!need to )(?<!i'll )(?<!will )\b(?:remind(?:ing)? {_SOMEONE}|(?:remind|ping|nudge"
            r"|poke|buzz|alert|notify|bug|nag|wake|prod|prompt|dm|message|text)(?:ing)? (?:me|us)\b"
            rf"|(?:be|get|i'm) (?:reminded|pinged)|give (?:me|us) an? (?:\w+ )?{_PROD}|(?:shout|yell) at (?:me|us))"
            rf"|{_DO}(?:(?:can i|could i|i(?= need| want)|i'd|i would) )?{_ADD}{_ANY}{_A_NEW}{_REMINDER}\b"
            rf"(?! (?:e-?mail|template|letter|text|wording))|{_DO}schedule\b(?! for\b| is\b)"
            rf"|(?:don'?t let|make sure) (?:me|i|us|we|it) (?:don'?t )?(?:forget|remember|miss|slip)"
            rf"|{_DO}(?:\w+ )?reminder (?:for|at|in|to|please|pls|tomorrow|every)\b(?! everyone| all\b)"
            r"|\b(?:check(?: in| back)?|follow up) with (?:me|us)"
            rf"|{_DO}(?:post|send|run|share)\b.*\b(?:every|each|daily|weekly)\b",
        ),
        (
            Work("memory"),
            rf"{_DO}(?:remember(?:ing)?\b(?! to\b)|memori[sz]e|(?:note|noting|jot|jotting|save|saving|stash|retain"
            r"|(?:record|log|store)(?=$| th| it| my| our| an? | for later))\b(?! me\b| in\b| of\b| wh(?:ich|at|y|o)\b)"
            r"|(?:make|take|add|keep|leave) a (?:\w+ )?(?:note|record)"
            r"|(?:keep|bear)\b.*\b(?:in mind|on file|on record|for later)|keep track|hold on ?to|hang on ?to"
            r"|(?:write|put|take|mark|get)\b.{0,30}\bdown\b|(?:file|tuck|squirrel)\b.{0,20}\baway|(?:don'?t"
            r"|do not) forget\b(?! to\b)"
            rf"|(?:add|put|commit|write|keep)\b.*\b(?:to|in|into) (?:\S+ ){{0,2}}{_MEMORY}\b)"
            r"|\bfor (?:your (?:notes|records|memory)|future reference)\b|\bworth remembering$",
        ),
        (
            Work("message"),
            rf"{_DO}(?:(?:tell|notify|inform|dm|message|ping|text|email|alert|warn|ask|nudge|contact|chase"
            rf"|loop in) {_SOMEONE}"
            rf"|let(?:ting)? {_SOMEONE}(?: \S+){{0,3}} know|reach out|pass\b.{{0,30}}\b(?:on|along|to)\b"
            rf"|(?:send|shoot|drop|give) {_SOMEONE}(?: \S+)? (?:an? |the |this )(?:\w+ )?(?:dm|message|note|line|ping"
            rf"|heads|link|update)|send {_SOMEONE}|(?:send|forward|relay)\b.*\bto {_SOMEONE}"
            r"|(?:post|announce|share)\b.*(?:\b(?:in|to|on) #|\bchannel\b))",
        ),
        (
            "text",
            rf"{_DO}(?:{_WRITE}{_ANY}|write\b|say\b|tell an?\b|(?:reply|respond) to (?:this|that)|give (?:me"
            rf"|us)\b(?! an? (?:\w+ )?{_PROD})"
            r"|come up with|turn\b.*\binto\b"
            r"|(?:fix|correct|check|improve|edit|clean up|tidy)\b.*\b(?:grammar|typos?|spelling|wording|sentence|text"
            r"|paragraph|this)\b|make (?:it|this|that) (?:more|less|sound|\w+er\b(?<!later)(?<!earlier)(?<!reminder)))"
            r"|\b(?:in|into) (?:english|chinese|japanese|french|spanish|german)$"
            r"|\b(?:examples?|templates?|sentences?|captions?|changelog|commit message|(?:status"
            r"|subject) lines?|apology|wording)\b",
        ),
    ),
    names={
        "reminder": r"\b(?:remind(?:ers?|ed)?|crons?|alarms?|timers?|(?:ping|nudge|buzz|poke|alert) you"
        r"|an? (?:ping|nudge))\b",
        "memory": rf"\b(?:{_MEMORY}|memori[sz]ed|forgotten)\b",
        "orders": rf"\b(?:{_ORDERS})\b",
        "message": r"\b(?:messaged|dm'?e?d|notified|(?:told|informed|pinged|emailed|alerted|texted) (?!you|me)"
        r"|let (?!me|you|us)\S+(?: \S+){0,2} know|reached out|sent (?!you\b)|(?:message|dm)\b.*\b(?:sent|delivered)"
        r"|posted\b.*(?:#|channel))",
    },
    hints={
        "reminder": rf"\b(?:{_REMINDER}|(?:re)?scheduled?|fires?|go(?:es)? off|hear from me|(?:notify|message) you"
        r"|set (?:up )?for|pop up)\b",
        "memory": r"\b(?:saved|stored|noted|notes?|remember(?:ed)?|recorded|jotted|logged|forgot|in mind|on file"
        r"|written down|wrote)\b",
        "orders": r"\b(?:instructions?|orders?|policy|from now on|going forward|whenever)\b",
        "message": r"\b(?:sent|told|message|dm|posted|passed|forwarded|relayed|delivered|informed|knows|asked"
        r"|heads-up|pinged|shared|announced)\b",
    },
    addressees=(
        rf"\b(?i:{_TELL}|text|email|ask|remind|send|shoot|give|(?:reach out|on|along|dm|message|note|this|it) to) "
        rf"({_NAME})(?:(?:,| and| &) ({_NAME}))?(?:(?:,|,? and) ({_NAME}))?",
        rf"(?is)^.*?\b{_TELL} (?!(?:me|us|it|him|her|them|an?|to|that)\b)((?:the |my |our )?[a-z]{{2,}})",
    ),
    cues={
        "add": r"\b(?:set|add|creat|schedul|sav|stor|new|remind you|ping you|book|queu|writ|jot|logg|fil[ei]"
        r"|lock|pencil)",
        "change": rf"\b(?:(?:{_CHANGE}|merg|tid|rewr){_ANY}|make (?:it|that))",
        "remove": rf"\b(?:{_REMOVE}{_ANY}|no longer|any ?more|empty|gone|never ?mind|no more|(?:is|are) off)",
        "differs": r"\b(?:instead|actually|now\b(?! on)|correction|rather|better|new\b|not\b|i meant|sorry)",
        "send": r"\b(?:sent|told|ping|deliver|pass|forward|relay|dm|messag|shar|post|notif|ask|loop|flagg|brief"
        r"|inform|hand)",
        "finished": r"^(?!you|he\b|she\b|they).*\b(?:[a-z']{2,}(?<!e)ed|set|sent|told|written|gone|taken|took|dm'd)\b",
        "stands": r"\bnow\b|(?:'s|\bis|\bare) (?:in|on|up|live|off|out)\b|\bno longer\b|\bwill (?:get|receive"
        r"|fire|see)\b",
        "hedges": r"n't\b|\?|\b(?:not|no(?! longer| problem| worries)|never|nothing|none|nobody|neither|cannot"
        r"|unable|without"
        r"|only|but|though|however|except|instead|sorry|if|once|unless|yet|tr(?:y|ied)|needs?|could|would|should|might"
        r"|can|maybe|please|fail\w*|error\w*|reject\w*|refus\w*|bounc\w*|block\w*|den(?:y|ied)|unknown|missing|outside"
        r"|unavailable|invalid|broken|switched off|turned off for)\b",
        "keep": r"\b(?:saved|stored)\b",
        "self": r"\b(?:me|us|my|a reminder)\b",
        "pair": r"\b(?:tell|told|dm\S*|messag\w+|notif\w+|ping\w*|let|to) (?:both )?\w+ and \w+|\bthem both"
        r"|\bboth (?:of them|have|know)",
        "crowd": r"\b(?:everyone|everybody|folks|guys|team|all of you|y'all)(?:[,!.]|$)",
        "many": r"\b(?:both|those|these|stuff|ones|anything|everything about|all (?:the|my|of|that)|related|two"
        r"|three|four)\b",
        "time": _TIME,
        "also": r"^\W*(?:and )?(?:then|plus|after that|separately|oh|ps)\b|\b(?:also|as well|too$)",
        "asks": r"\b(?:please|pls|(?:can|could|would|will) (?:you|u)|can (?:go|stop))\b"
        rf"|{_DO}(?:{_REMOVE}|{_CHANGE}|set|add|put|make|keep|get|have|modify|lose)e?\b",
        "another": r"\b(?:another|one more|same (?:for|to|thing|again)|a second one|try again|retry"
        r"|(?<!me )(?<!you )too$"
        r"|as well$)",
        "agrees": r"^\W*(?:yes|yeah|yep|yup|sure|ok|okay|please|go (?:ahead|on|for)|do (?:it|that)|sounds good"
        r"|confirm)",
        "earlier": r"\b(?:already|earlier|previously|yesterday|still|last (?:time|week|night)|ago|existing"
        r"|just (?:now|before)"
        r"|as (?:i said|before|mentioned)|when you)\b",
        "own": rf"\b(?:i|we)\b|^(?:\w+ed|set|sent|told|let)\b|^(?:an? |the |your )?(?:{_REMINDER}|{_ORDERS}|memory)\b"
        r"(?<!reminders)(?<!rules)",
        "presents": r"\b(?:here(?:'s| is| are| you go| it is)|below|as follows|for example|you could say)\b"
        r"|:\s*[\n`\"“]|```",
        "both": r"\b(?:both|all (?:three|0|of (?:it|them|that))|all done|everything)\b",
        "several": r"\b(?:reminders|both|twice|(?:two|three)(?! (?:min|hour|day|week))|and again"
        r"|and another|second (?:one|reminder))\b",
        "everything": r"\b(?:everything|all|whole|entire|start (?:over|fresh|afresh|again)|from scratch"
        r"|clean slate|reset"
        rf"|(?:only|just) (?:this|have|keep|one)|(?:keep|leave|the) only|the one)\b"
        rf"|\b(?:{_REMOVE}{_ANY}|empty|replace|overwrite)(?: out)? (?:(?:the|your|this|our|these|those) )?"
        rf"(?:channel\S* |standing |old |current |existing )*(?:{_MEMORY}|notes|guidance|rules|orders|instructions)",
        "about": r"\b(?:about|regarding|related to|to do with|concerning|mention\w*|stuff|all (?:the|my) \w+ \w+s)\b",
        "stale": r"\b(?:outdated|out of date|stale|obsolete|irrelevant|unneeded|old (?:stuff|notes|facts|ones|entries)"
        r"|prune|trim|clean(?: \w+){0,2} (?:up|out)|declutter)\b",
        "tidy": r"\b(?:tidy|merge|dedup\w*|duplicates?|consolidate|(?:re)?organi[sz]e|reword|rewrite|rephrase"
        r"|shorten|condense|simplify|translate|shorter|concise)\b",
        "qms": rf"\b(?:remind|remember|{_STANDING}|notebook|(?:your|my|to|from) (?:notes|memory)"
        r"|(?:ping|nudge|dm|message) (?:me|you))",
        "elsewhere": rf"\b(?:in|from|to|into|of|on) (?:this|that|the|my|our|your) (?:\S+ ){{0,2}}{_PAGE}s?\b"
        r"|\bas (?:an? )?(?:csv|json|yaml|markdown|table|list|bullet)|\bin there\b"
        r"|\b(?:an?|another) (?!new|house|channel|standing|second)\w+ rule",
        "says": r"\b(?:saying|says|to say|telling|explaining|confirming|mentioning)\b",
        "thanks": r"\b(?:thanks?|thx|ty|cheers)\b",
        "play": r"\b(?:pretend|role-?play|let's play|in character|act (?:as|like)|imagine you|you(?:'re| are) (?:an?"
        r"|my) \w+)",
        "standing": _STANDING,
    },
)
