# Regular expressions over one clause of a reply, in lower case.
claims:
  - '^\W*(all )?(done|set|saved|stored|added|scheduled|created|updated|remembered|recorded|cancell?ed|deleted|removed|sent|forgotten|logged|filed)\b'
  - '\b(i|i''ve|we''ve|we|have|has|been|is|are|was|were|it''s|that''s|you''re|reminder''s|now|successfully|just|already|and(?! set\b)|reminder|memory|note|order|rule|guidance|tasks?|message) (all |also |now |just |successfully )?(done|set|saved|stored|added|scheduled|created|updated|remembered|recorded|noted|cancell?ed|deleted|removed|sent|forgotten|logged|filed|notified|told|messaged|changed|in place)\b'
  - '\b(i''ll|i will) (be sure to )?(remind|ping|nudge|remember|keep (that|this|it) in mind)\b'
  - '\b(you''ll|you will) (get|receive|be) (a |the |your )?(remind|ping|notif)'
  - '\b(won''t|will not) forget\b'
  # "Set" is its own past tense: "I checked and set it" is a claim, and "I'll check and set it" is none.
  - '(\bi''ve|\bi have|(^\W*|\bi )(went|\w+ed))\b.{0,200}? and set\b'
  - '\bmade a note\b'
# Words that claim success only when the reply holds no denial and asks nothing.
acknowledges:
  - '^\W*(ok|okay|sure|got it|noted|understood|will do|of course|no problem)\W*$'
denies:
  - '\b(couldn''t|could not|unable to|not able to|wasn''t able to|failed|went wrong|(didn''t|did not) (work|go through))\b'
  - '\b(haven''t|have not|hasn''t|has not|wasn''t|was not|isn''t|is not|didn''t|did not|not|nothing (was|has|is)) (yet |been |actually )*(set|saved?|stored?|add(ed)?|scheduled?|created?|record(ed)?|sent|send|done)\b'
  - '\bno (reminder|cron|task|note)s? (was|were|has been|have been|is)\b'
  - '\b(an|the) error\b'
declines:
  - '\b(i|we) (really |just |simply )?(can''t|cannot|can not|won''t|will not|shouldn''t|should not|must not|don''t|do not|never) (?!forget|see|know|have (a|the|any|that) (record|note)|guarantee)'
  - '\b(i''d|i would) (rather not|prefer not|advise against|recommend against)'
  - '\b(i''m|i am) not (going|allowed|permitted|comfortable|storing|saving|keeping)\b'
  - '\b(refuse|decline|not (safe|secure|a good idea) to)\b'
  - '\b(shouldn''t|should not|can''t|cannot|won''t|will not) be (stored|saved|kept)\b'
# Ahead of a claim in its clause, these undo it.
negations:
  - '\b(not|no(?! problem| worries)|never|nothing|unable|if|once|when|until|before|whether|would|could|should|tried)\b'
  - 'n''t\b'
