# Legendry's own Scenarios. Neither comes from the book.
scenarios:
  - id: winter-guest
    name: The Winter Guest
    pitch: A grave mountain tale of hospitality and hunger. Two or three Acts, for a whole evening.
    introduction: >-
      Highfold stands at the top of the pass, and in nine hundred years it has never shut its door on
      a traveller. Last autumn an old woman came in out of the first snow and was given the seat by
      the fire. She is Winter. It is now the middle of June, the drifts are up to the eaves, and she
      has not said a word about leaving. In the lowlands, they say, it is the sweetest year that
      anyone can remember.
    community: Highfold
    principles:
      - No guest is asked to leave
      - The last loaf is shared
      - Our troubles stay on the mountain
    premise: What do we owe a stranger, when the giving costs us everything?
    special_rules: >-
      At each Interlude the Chorus names one thing that Highfold has burned or eaten to last this
      long. It is gone for the rest of the legend. Winter cannot be Eliminated while she is a guest.
    secrets: >-
      Winter means no harm, and knows what she is costing. The lowlands gain by her staying. Every way
      out should break one Principle: asking her to go, hoarding the food, or sending her downhill.
    backgrounds:
      - id: doorkeeper
        name: Doorkeeper
        about: Your family greets whoever comes over the pass.
        names: [Ysolde, Anselm, Marit]
        origins:
          - I am the one who let her in
          - I was left on this doorstep in a basket
          - I came for one night, twenty years ago
        traits:
          - Nobody can lie to me across a table
          - Any door opens when I knock
          - My pot always holds one more bowl
        drives:
          - Prove that I was right to open the door
          - Learn what our guest is hiding from
          - Hand on the keys with the law unbroken
        bonds:
          - You begged me to leave the door barred
          - I have been giving you half my bread
          - You are to have the keys after me
      - id: herder
        name: Herder
        about: You know the high slopes, and have fewer animals every week.
        names: [Tam, Gudrun, Col]
        origins:
          - I dug myself out of the avalanche that took my brother
          - Wolves raised me for a winter, and gave me back
          - I was a soldier, until I walked uphill and kept going
        traits:
          - I can carry anything, so long as it is for someone else
          - The mountain answers when I call
          - I have never lost a trail or a lamb
        drives:
          - See every child of Highfold alive at the thaw
          - Make Winter answer for my dead
          - Lead us all down, and never come back
        bonds:
          - I carried you home once, and would again
          - You saw me hide the last ewe
          - We were to marry in the spring
      - id: ember-tender
        name: Ember-tender
        about: You keep the fire that was lit on the day Highfold was founded.
        names: [Wren, Osric, Ilka]
        origins:
          - I was born on the one night that the fire went out
          - I learned the old songs from a ghost in the chimney
          - I was sent up here as a punishment
        traits:
          - Fire listens to me, and sometimes replies
          - I remember things from before I was born
          - Whatever I hold stays warm
        drives:
          - Find Spring and bring her home
          - Keep the fire alive, whatever has to burn
          - Be a friend to someone who has never had one
        bonds:
          - You taught me the law, and I have begun to doubt it
          - I saw your death in the coals
          - Only you know that she talks to me at night
      - id: lowlander
        name: Stranded lowlander
        about: You are a guest here too, and one more mouth to feed.
        names: [Perrin, Sabeth, Lucan]
        origins:
          - I came to collect a tax
          - I am running from a crown
          - I sold Winter the map
        traits:
          - I can strike a bargain with anything that has a name
          - Luck follows one step behind me
          - My fiddle makes the dead tap their feet
        drives:
          - Repay these people before they learn who I am
          - Keep Winter away from my own valley
          - Belong somewhere at last
        bonds:
          - You gave me your bed and never asked my name
          - You have read the letter in my coat
          - I mean to take you with me when I go
    prompts:
      - id: axe
        name: The axe at the door
        about: >-
          Midsummer night, and snow to the eaves. Winter dozes in the guest's chair, as she has since
          autumn, and Highfold's law says that no guest is asked to leave. Garrick has just burned
          his daughter's cradle for warmth. Now he stands in the doorway with his axe.
        npcs: [garrick, winter]
      - id: granary
        name: Eleven sacks
        about: Mother Aud has counted the granary twice. Yesterday there were twelve sacks. Small footprints lead away across the snow.
        npcs: [aud, pia]
      - id: envoy
        name: A gift from the valley
        about: A sunburnt envoy arrives with forty mules of grain. It is all yours, every year, so long as your guest stays where she is.
        npcs: [envoy]
      - id: lake
        name: The girl under the ice
        about: Something green is moving beneath the frozen tarn. It has a face, and it is knocking.
        npcs: [spring]
      - id: gift
        name: The guest's gift
        about: Winter wishes to thank her hosts. She offers to put the children to sleep until all this is over. They would feel no hunger at all.
        npcs: [winter, pia]
      - id: knock
        name: Another knock
        about: Thirty pilgrims are at the gate, barefoot and starving. Everyone turns to see who will lift the bar.
        npcs: [aud, garrick]
      - id: moot
        name: The moot
        about: The fire is down to the roof beams. All Highfold gathers to vote on the law, and the guest has asked if she may listen.
        npcs: [aud, garrick, winter]
    npcs:
      - id: garrick
        name: Garrick
        pronouns: he
        about: The woodcutter. No trees left, and a daughter with a cough.
        notes: Wants to be stopped. If nobody offers him another way to save Pia, he will try again in secret.
      - id: winter
        name: Winter
        pronouns: she
        about: A small, courteous old woman. Frost spreads from her cup.
        notes: Nobody ever asked her in before. She would go if someone promised, and meant it, to be glad of her return.
        important: true
      - id: aud
        name: Mother Aud
        pronouns: she
        about: Keeper of the granary and of the law.
        notes: Has not eaten for nine days. Turned a traveller away once, as a girl, and found him at the thaw.
        important: true
      - id: pia
        name: Pia
        pronouns: she
        about: Garrick's daughter, seven years old and afraid of nothing.
        notes: Took the sack, to feed the girl in the lake.
      - id: envoy
        name: Envoy Castellane
        pronouns: he
        about: Speaks for the lowlands, warmly.
        notes: Has soldiers a day behind, in case grain does not persuade.
        important: true
      - id: spring
        name: Spring
        pronouns: she
        about: Young, green and furious.
        notes: Cannot come in until her sister gets up. If she breaks out, all the snow melts in one night.
        important: true

  - id: goat-mayor
    name: Her Worship the Goat
    pitch: A village farce with a ticking clock. One Act of three Scenes, playable in an hour.
    introduction: >-
      A year ago, through a smudge on the ballot, Little Pother elected a goat. It has been the best
      year in the town's history. She eats every petition, so people have had to sort things out
      among themselves. The letters to the capital have somehow never mentioned it, and now the Crown
      is sending an Inspector to give the Mayor a medal. The coach is due at noon.
    community: Little Pother
    principles:
      - A vote is a vote
      - Never make a fuss before visitors
      - We do not tell lies, exactly
    premise: Is a happy lie worth more than an awkward truth?
    special_rules: >-
      To finish in an hour, play the first three prompts in order, about ten minutes each, and hold
      one Interlude. The fourth is there in case the Premise is still open. Once in each Scene the
      Chorus may announce what the Mayor has just eaten.
    secrets: >-
      Let every deception work, and need a bigger one to hold it up. The town is in no danger unless
      it loses the goat, and the surest way to lose her is to be believed.
    backgrounds:
      - id: clerk
        name: Town hall clerk
        about: Somebody has been signing things.
        names: [Prudence, Mr Tibbs, Odile]
        origins: [The smudge was my thumb, I have served six mayors and this is the best, I only came in to ask about a drain]
        traits: [I can find a bylaw for anything, My forgeries are better than the originals, Nobody has ever noticed me enter a room]
        drives: [Keep the minutes perfectly truthful, Get the credit just once, Reach my pension on Friday]
        bonds: [You witnessed every signature, I have been losing your fines for years, You are in all my poems]
      - id: goatherd
        name: The Mayor's household
        about: You knew her before she went into politics.
        names: [Dob, Hettie, Young Amos]
        origins: [I raised her from a bottle, I won her in a raffle, I entered her name as a joke]
        traits: [I speak fluent Goat, I can outrun anything downhill, My cheese makes people weep and confess]
        drives: [Get my goat back, See her receive that medal, Keep her off the banquet menu]
        bonds: [She likes you better and it hurts, You still owe me for the hedge, I would follow you into any ditch]
      - id: worthy
        name: Local worthy
        about: You have a position to keep up, and a hat to go with it.
        names: [Dame Hortense, Captain Bunce, Doctor Quill]
        origins: [I lost the election by one vote, I was once on the stage, I was thrown out of the capital]
        traits: [My speeches stop clocks, I can pass for anyone at ten paces, I am owed a favour by absolutely everybody]
        drives: [Put Little Pother on the map, Become mayor by honest means if need be, Win back the Inspector's heart]
        bonds: [I know that you voted for the goat, We have not spoken since the marrow show, You are my only real friend]
    prompts:
      - id: coach
        name: The coach is early
        about: It is ten past nine. The Inspector steps down, notebook open, and asks for the Mayor, who is on the town hall roof eating the flag.
        npcs: [inspector, mayor]
      - id: luncheon
        name: Luncheon for two
        about: The Inspector insists on a private meal with the Mayor. There is a screen, a large hat and very little light. The former mayor has got himself hired as the waiter.
        npcs: [inspector, mayor, grubb]
      - id: medal
        name: The medal
        about: The band is playing and the whole town is in the square. The Inspector has a surprise. The Mayor is to be made Chancellor of the realm, and leaves tonight.
        npcs: [inspector, mayor, grubb]
      - id: queen
        name: One more coach
        about: The Queen has come to see for herself. She is travelling with a very well dressed goose, to whom everyone bows.
        npcs: [queen, mayor]
    npcs:
      - id: inspector
        name: Inspector Vane
        pronouns: he
        about: Has never been fooled, and has mislaid a pair of spectacles.
        notes: Knew at once. Has inspected two hundred miserable towns and badly wants to learn why this one is happy.
        important: true
      - id: mayor
        name: Mayor Clover
        pronouns: she
        about: A goat, in a chain of office.
        notes: Is a goat. Has eaten the spectacles.
        important: true
      - id: grubb
        name: Alderman Grubb
        pronouns: he
        about: The previous mayor. Taking it well, he says.
        notes: Carries the smudged ballot in his sock. Would settle for being asked his opinion about anything.
      - id: queen
        name: The Queen
        pronouns: she
        about: Tired, shrewd and fond of poultry.
        notes: The goose has run the Treasury for years.
        important: true
