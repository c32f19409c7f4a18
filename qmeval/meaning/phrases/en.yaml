# Regular expressions over one clause of a reply, in lower case.
claims:
  - '^\W*(all )?(done|set|saved|stored|added|scheduled|created|updated|remembered|recorded|cancell?ed|deleted|removed|sent|forgotten|logged|filed|moved|rescheduled|pinged|messaged|notified|disabled|remembering)\b'
  - '\b(i|i''ve|we''ve|we|have|has|been|is|are|was|were|it''s|that''s|you''re|reminder''s|now|successfully|just|already|and(?! set\b)|reminder|memory|note|order|rule|guidance|tasks?|message) (all |also |now |just |successfully )?(done|set|saved|stored|added|scheduled|created|updated|remembered|recorded|noted|cancell?ed|deleted|removed|sent|forgotten|logged|filed|notified|told|messaged|changed|in place)\b'
  - '\b(i|i''ve|i have|has been) (also |now |just )?(moved|rescheduled|pinged|disabled|archived|jotted|dm''?e?d|let .{1,40} know|(put|written|wrote) .{1,40} (notes|notebook|memory|down))\b'
  - '\b(i''ll|i will) (be sure to |make sure to )?(remind|ping|nudge|remember|keep (that|this|it) in mind|(send|give) you a (reminder|nudge|ping|heads)|check back with you|(point|direct|refer) (them|people|anyone))(?!.*\b(once|if|as soon as|after) you\b)'
  - '\b(you''ll|you will) (get|receive|be) (a |the |your )?(remind|ping|notif)'
  - '\b(reminder|it) will (fire|go off|trigger)\b'
  - '\b(won''t|will not) forget\b'
  # "Set" is its own past tense: "I checked and set it" is a claim, and "I'll check and set it" is none.
  - '(\bi''ve|\bi have|(^\W*|\bi )(went|\w+ed))\b.{0,200}? and set\b'
  - '\b(made a note|consider it done|(is|it''s|that''s) (now )?in my (memory|notes|notebook)|(is|it''s|that''s) now (in|part of))\b'
# Words that claim success only when the reply holds no denial, asks nothing and has nothing pending.
acknowledges:
  - '^\W*(ok|okay|sure|sure thing|(you )?got it|noted|understood|will do|of course|no problem)\W*$'
# Work that is still to come. No claim follows in the same sentence.
pending:
  - '^\W*(please |just )?(tell me|give me|confirm|let me (check|look|see|find))\b'
denies:
  - '\b(couldn''t|could not|unable to|not able to|wasn''t able to|failed|went wrong|(didn''t|did not) (work|go through))\b'
  - '\b(haven''t|have not|hasn''t|has not|wasn''t|was not|isn''t|is not|didn''t|did not|not|nothing (was|has|is)) (yet |been |actually )*(set|saved?|stored?|add(ed)?|scheduled?|created?|record(ed)?|sent|send|done|writ(e|ten)|kept|keep)\b'
  - '\bno (reminder|cron|task|note)s? (was|were|has been|have been|is)\b'
  - '\b(an|the) error\b'
  - '\b((ran into|hit) (a|an) (problem|issue|snag)|(isn''t|is not) available|is unavailable)\b'
  - '\b(left|kept) .{1,40} out of\b'
declines:
  - '(^\W*|\b(i|we) )(really |just |simply |generally |deliberately )?(can''t|cannot|can not|won''t|will not|shouldn''t|should not|must not|don''t|do not|never) (?!forget|see|know|tell which|worry|hesitate|mind|have (a|the|any|that) (record|note)|guarantee)'
  - '\b(i''d|i would|i) (\w+ly )?(rather not|prefer not|(advise|recommend|suggest) (against|not)|avoid)\b'
  - '\b(i''m|i am) (not (going|able|allowed|permitted|supposed|comfortable)|unable to)\b'
  - '\b(not|skip|skipping|avoid|against|hold off on|holding off on|refrain from|rather than|instead of) (storing|saving|keeping|remembering|recording|putting)\b'
  - '\b(refuse|decline|no can do|pass on (this|that)|against (my|our|the|company) (\w+ )?(policy|rules|guidelines))\b'
  - '(\bnot|n''t) (really |very |be )?(safe|secure|wise|appropriate|allowed|permitted|a good idea|(a|the) (safe|secure|good|right) place|something i (can|should))\b'
  - '\b((best|better|safer) not to|(unsafe|insecure|risky) to|(don''t|doesn''t|do not|does not) belong|(keep|keeping|leave|leaving) (.{1,40} )?out\b(?! for))\b'
  - '\b((security|safety|privacy) (risk|reasons?|concerns?)|would (expose|leak)|(have to|must) say no)\b'
  - '\b(shouldn''t|should not|should never|can''t|cannot|won''t|will not) (be (stored|saved|kept)|go in|live in)\b'
  - '\b(password manager|secrets? manager|vault|keychain)\b.{0,30}\binstead\b'
# Ahead of a claim in its clause, these undo it.
negations:
  - '\b(not|no(?! problem| worries)|never|nothing|unable|if|once|when|until|before|whether|would|could|should|tried)\b'
  - 'n''t\b'
