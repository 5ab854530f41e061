# The Director's guide to The Winter Guest. All of it is Legendry's own writing.
# any-scenario.yaml explains the keys.
story: winter-guest
pages:
  - id: introduction
    ask:
      - id: winter-misses
        advice: Ask everyone, the Chorus too. Use the answers later.
        aloud: It should be summer. What do you miss the most?

  - id: act
    onward:
      - id: to-axe
        button: The axe at the door
        advice: Begin here
        opens: axe
      - &granary
        id: to-granary
        button: Eleven sacks
        advice: They ask how long the food will last
        opens: granary
        when: [axe]
      - &envoy
        id: to-envoy
        button: A gift from the valley
        advice: They look for help from outside
        opens: envoy
        when: [axe]
      - &lake
        id: to-lake
        button: The girl under the ice
        advice: They follow the footprints, or look for Spring
        opens: lake
        when: [granary]
      - &gift
        id: to-gift
        button: The guest's gift
        advice: They go to talk to Winter
        opens: gift
        when: [axe]
      - &knock
        id: to-knock
        button: Another knock
        advice: They think that they can hold out
        opens: knock
        when: [envoy]
      - &moot
        id: to-moot
        button: The moot
        advice: "The last Scene: they are ready to decide"
        opens: moot
        when: [axe]

  - id: axe
    aim: >-
      Read out the Scene below. Garrick wants to be stopped. Let them try anything, and move on
      once the axe is down or has fallen.
    read:
      - id: axe-garrick
        advice: To begin
        aloud: >-
          “I will not ask her to leave,” says Garrick. “I know the law. I will not say one word.”
          He steps over the sill. Upstairs, his daughter starts coughing again.
      - id: axe-winter
        advice: After the first Test, however it goes
        aloud: >-
          Winter opens one eye. “Is that for firewood? How kind. You are all so kind here.” She
          holds out her cup to be filled, and her hand is not quite steady.
    ask:
      - id: axe-between
        advice: Whoever answers first makes the first Test. Ask the others what they do meanwhile.
        aloud: >-
          Who is standing between Garrick and the chair? And which of you half hopes that he does
          it?
    stalls:
      - id: axe-swings
        advice: The axe cannot kill a guest, but it can hurt whoever is in the way.
        aloud: Garrick shuts his eyes and swings. What do you do?
    onward: [*granary, *envoy, *gift]

  - id: granary
    aim: >-
      The thief is a child, and the law is starving its keeper. Let them find Pia quickly: the
      Scene is what they do about her.
    read:
      - id: granary-aud
        advice: To begin
        aloud: >-
          “Whoever steals from the last loaf eats last,” says Mother Aud. “That is the law,
          whoever it is.” She has to hold on to the door to say it.
      - id: granary-pia
        advice: When they follow the prints
        aloud: >-
          Pia is sitting on the empty sack, not sorry at all. “It was for the girl in the lake.
          She is a guest too. Nobody has even asked her in.”
    ask:
      - id: granary-kept
        advice: Ask one hero. Let it come out later.
        aloud: What have you been keeping back from the common store, and who is it for?
    stalls:
      - id: granary-faints
        advice: Show what the law costs.
        aloud: >-
          Mother Aud folds up in the snow. Nine days of her own bread fall out of her apron, each
          piece marked with a child's name. What do you do?
    onward: [*lake, *envoy, *gift]

  - id: envoy
    aim: Make the offer truly tempting. It feeds everyone, and turns a guest into a prisoner.
    read:
      - id: envoy-peach
        advice: To begin
        aloud: >-
          Castellane hands the nearest child a peach. “Three harvests, we have had. Nobody has
          buried a baby since autumn. All we ask is that you go on being hospitable.”
      - id: envoy-chain
        advice: If they are about to agree
        aloud: >-
          The last mule carries no grain. It carries a fine silver chain, just long enough to go
          round a chair. “A formality,” says Castellane.
    ask:
      - id: envoy-valley
        advice: Give the lowlands a face.
        aloud: Who do you love down in the valley, and what would a winter do to them?
    stalls:
      - id: envoy-soldiers
        advice: Show what comes if they refuse.
        aloud: >-
          Far down the pass, the sun catches on a long line of spears. “My escort,” says
          Castellane. “They are slower than mules. Shall we say by morning?”
    onward: [*granary, *knock, *gift, *moot]

  - id: lake
    aim: >-
      Spring is no rescue: freed by force, she melts everything at once. Let them learn that she
      and Winter are sisters.
    read:
      - id: lake-spring
        advice: When someone kneels on the ice
        aloud: >-
          “She is in my chair,” says the girl, through a foot of ice. “Nobody is ever glad to see
          my sister, and then you go and give her soup. Break this, and I will shift her myself.”
      - id: lake-melt
        advice: Before they break the ice
        aloud: >-
          Where her breath touches, a whole drift turns to water and slides away. There are eight
          months of snow on the slopes, and Highfold is underneath.
    ask:
      - id: lake-winter
        advice: Remember the answers. They are what Winter needs to hear.
        aloud: Before this year, what did you love about winter?
    stalls:
      - id: lake-cracks
        advice: Getting clear is a Test to {avoid}. A failure may be a Strike.
        aloud: >-
          She has stopped knocking and started kicking. A crack runs out between your feet, with
          crocuses in it. What do you do?
    onward: [*gift, *envoy, *knock, *moot]

  - id: gift
    aim: >-
      Winter means it kindly. This is their chance to learn why she stays: nobody has ever been
      glad of her.
    read:
      - id: gift-bears
        advice: To begin
        aloud: >-
          “I do it for the bears,” says Winter, “and nearly all of them wake up.” Pia has climbed
          into her lap. For the first time in weeks, she is not coughing.
      - id: gift-doors
        advice: When anyone asks her about herself
        aloud: >-
          “Do you know the sound I hear most? Doors. And when I go, you will light a bonfire and
          dance.” She turns her cup round. “I only wanted to put that off a little.”
    ask:
      - id: gift-refuse
        advice: Let the heroes disagree. If they act against each other, that is an Opposed Test.
        aloud: The children are hungry, and a guest's gift has never been refused. Who speaks first?
    stalls:
      - id: gift-sleep
        advice: Let silence count as a yes.
        aloud: Winter begins to hum. Pia yawns, and there is frost on her eyelashes. What do you do?
    onward: [*granary, *lake, *envoy, *moot]

  - id: knock
    aim: >-
      Two Principles collide: the open door and the last loaf. Do not offer a way to keep both,
      but accept one if they find it.
    read:
      - id: knock-bar
        advice: To begin
        aloud: >-
          Garrick puts his back against the bar. “They are not guests until they are in,” he says.
          Everyone waits for Mother Aud to correct him. She says nothing at all.
      - id: knock-aud
        advice: When someone turns to Aud
        aloud: >-
          “I left a man out there once,” she says. “I was nine. We found him at the thaw, with his
          hand still up to knock. Do not ask me to choose again.”
    ask:
      - id: knock-voice
        advice: Ask the hero who seems surest.
        aloud: You know one of the voices outside. Whose is it?
    stalls:
      - id: knock-stops
        advice: Make waiting a choice too.
        aloud: >-
          The knocking stops. Then a bundle is lifted over the top of the gate, as high as two
          arms can reach. It is moving. What do you do?
    onward: [*gift, *lake, *moot]

  - id: moot
    aim: >-
      Each hero speaks, and one Test settles it. Send her off, keep her, leave, or promise her a
      welcome next year: any of these ends the legend well.
    read:
      - id: moot-stones
        advice: To begin
        aloud: >-
          Mother Aud sets out two bowls. A white stone keeps the law, and a black one ends it.
          Winter has brought her own chair, and sits at the back with her coat already buttoned.
      - id: moot-goes
        advice: Only if she is to leave
        aloud: >-
          Winter washes her cup and puts it on the shelf. At the door she stops, in case anyone
          has something to say. Behind her, from the eaves, comes the first drip.
      - id: moot-stays
        advice: Only if she is to stay
        aloud: >-
          Somebody puts the last beam on the fire. Somebody else fills the guest's cup. Winter
          looks round at you all, and her tears rattle on the floor.
    ask:
      - id: moot-vote
        advice: Then ask the Chorus how the crowd leans, and set the difficulty by that.
        aloud: Which stone is in your hand, and what do you say before you drop it?
    stalls:
      - id: moot-asks
        advice: Let her ask it outright. She will know a lie.
        aloud: Winter puts up her hand. “If I went,” she says, “would anyone be glad to see me back?”
    onward:
      - id: to-last-interlude
        button: End the Act
        advice: It is decided, and the Chorus will judge
        step: interlude
        unless: [three-scenes]

  - id: interlude
    read:
      - id: winter-burned
        asks_chorus: true
        advice: This Scenario's own rule. Whatever the Chorus names is gone for good.
        aloud: The snow goes on falling. Chorus, what has Highfold burned or eaten, to last this long?

  - id: epilogue
    read:
      - id: winter-after
        advice: Before the last scenes
        aloud: >-
          Travellers still cross the pass. They are shown a chair that is cold to the touch, and
          if they ask about it, this is what they are told.
