# What a recap knows of English. Every item is a regular expression, matched as whole words against
# a sentence in lower case and without accents. `table/story/recap/languages.py` explains the keys.
common: [the, and, to, of, is, you, with, it, are, has]
table_talk:
  - brb|afk|lol|lmao|rofl|omg|btw|imo|ooc|gtg|irl|thx|wifi|wi-fi|on discord|webcam
  - (my|your) (mic|internet|browser|headset)|(you're|i'm|i was|was i) (muted|on mute)
  - (do|should|can|shall|did) (i|we) (re)?roll|^(\w+, )?roll (for|to|it|again)|(give me|make) an? (\w+ )?roll
  - (nice|good|bad|great|terrible) rolls?|whose turn|character sheet|(my|these|those) dice
  - same time next|see (you|ya)( all| guys)? next (week|time)|(next|good|great) session
  - (let's|we'll|we will|we can|we should|shall we|place to) (stop|end|leave it|wrap up|pause|pick (it|this) up) (there|next|(here )?for (tonight|today))
  - that's (it|all) for (tonight|today)|where we('ll)? (stop|end|leave it)|call it a night
  - thanks,? (all|everyone|everybody|guys|folks|for playing)|good game|where were we
  - (five|ten|\d+)[- ]min(ute)?s? break|(quick|bio|bathroom) break|pizza('s| is) here
  - can (you all|everyone|everybody|you guys) (hear|see) (me|this)|(hi|hello|hey|welcome back),? (all|everyone|everybody|guys|folks)
doubtful:
  - ^(ok(ay)?(?!,? (so|then|you))|sorry|oops|hang on|one sec|wait,|yeah|yep|nope|cool,|haha\w*|thanks|bye|i'm back|remind me)
  - pizza|snacks?|guys|be right back|my (phone|car|bus|laptop|cat|dog|turn)|(bathroom|toilet|doorbell)$
  - (let's|we'll) (stop|end|leave it|pause)|see you|(last|this) session|next time|your turn
  - i rolled|dice|stats?|bonus|modifier|xp|npc|gm|mc|typo|wrong button
aim: >-
  (?!(?:i|we|you|he|she|it|they|my|our|your|his|her|its|their|the|an?|this|that|no|not|nobody|everyone|
  everybody|someone|to|with|without|in|on|at|by|for|from|as|if|when|while|so|and|but|please|try|what|
  all|both|some|any|more|one|two|three|each|every|another|these|those|there|just|only|never|into|over|up|
  safe|quick|good|took|gave|ran|went|got|made|told|threw|drew|stole|held|kept|is|are|will|
  (?!dispose|think|speak|tell|learn)\w+\s(?:is|are|was|were|has|will|must|should|of)|
  who|why|how|where|do|don|can|\w{3,}ing|\w{3,}[^e\W]ed|\w+[^su\W]s)\b)(?!.*\b(?:i|me|my|myself|we|us|our)\b)[a-z]+
decides:
  - ^(agreed|deal|done|so be it|very well)|(it's|we have) a deal|truce|(my|our) word
  - (i|we) (accept|agree|refuse|swear|vow|yield|surrender|challenge you|forgive you)|promised?|swore
pointing: [he, she, him, her, his, they, them, their, it]
definite: [the, that, those]
indefinite: [a, an, some]
