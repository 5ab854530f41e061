# The Director's guide. All of it is Legendry's own writing.
# `advice` is for the Director alone, and `aloud` goes into the story. `when` and `unless` name
# prompts that have been played, or `answered`, `unanswered`, `several-heroes`, and `a-scene` or
# `three-scenes` in this Act. With `asks_chorus`, what is read aloud waits for the Chorus's answer.
# A Scenario's own page comes before the page for any Scenario.
any_scenario:
  - id: introduction
    aim: >-
      Read out the Introduction, the Principles and the Premise. Then each Player picks a Background
      and makes a hero.
    read:
      - id: roles
        advice: If anyone is new
        aloud: >-
          Tonight we tell a legend. I play the world. Each Player plays one hero, and the Chorus is
          everyone else who lives here, and who will remember. It ends when our question has an
          answer.
    ask:
      - id: known-for
        advice: As each hero is finished
        aloud: Who are you, and what do the neighbours say about you?
    stalls:
      - id: first-choice
        advice: >-
          If someone cannot choose, have them take the first of each list. They can rewrite most of
          it at the Interlude.
    onward:
      - id: to-bonds
        button: On to Bonds
        advice: Every hero is made
        step: bonds
        when: [several-heroes]
      - &first-act
        id: first-act
        button: Begin the first Act
        advice: Everyone is ready
        step: act

  - id: bonds
    aim: Each Player ties their hero to one other. Keep it to a sentence each.
    ask:
      - id: bond-back
        advice: Ask whoever has just been named.
        aloud: Is that how you remember it?
    stalls:
      - id: bond-left
        advice: >-
          If nobody picks, each takes the hero on their left. A Bond can also wait, and be made on
          the sheet.
    onward: [*first-act]

  - id: act
    aim: >-
      Open the Scene that the heroes are heading for. After about three, once each hero has had a
      part, end the Act.
    stalls:
      - id: where-next
        advice: If no Scene here fits the answer, frame your own below.
        aloud: Think of your Drive. Where do you go next, and who do you need to see?
      - id: hand-over
        advice: >-
          Out of ideas? Let a Player open the Scene, or start with someone from the last one
          knocking at a hero's door.
    onward:
      - &interlude
        id: to-interlude
        button: End the Act
        advice: After about three Scenes, or a great deed
        step: interlude
        when: [a-scene]

  - id: scene
    aim: Say what is at stake and ask what they do. Close the Scene as soon as something has changed.
    ask:
      - id: intent
        advice: >-
          Ask this before any Test. If it is in doubt and it matters, they roll, and
          {difficulty.high} is a fair difficulty. If not, just say what happens.
        aloud: What do you do, and what do you hope will come of it?
      - id: chorus-sees
        asks_chorus: true
        advice: Do not forget the Chorus.
        aloud: Chorus, who saw that, and what are they saying by nightfall?
    stalls:
      - id: two-roads
        advice: >-
          Say two things that they could do and what each would cost, then ask whoever has been
          quietest. After a failure, make things worse: never say that nothing happens.
    onward:
      - id: close-scene
        button: Close this Scene
        advice: To pick any other, or frame your own
        step: close-scene
      - <<: *interlude
        when: [three-scenes]

  - id: interlude
    aim: >-
      You can rest. Players may rewrite their heroes, and the Chorus says whether the Premise has an
      answer yet.
    ask:
      - id: changed
        advice: Go round the Players. “No” is a fine answer.
        aloud: After all that, do you still want what you wanted?
      - id: verdict
        advice: Last of all. The Chorus can answer on its own screen, or tell you.
        aloud: Chorus, which of our Principles still stand? And has our question been answered?
    stalls:
      - id: one-sentence
        advice: >-
          If the Chorus is unsure, ask for the answer in one sentence. If there is none yet, play
          another Act. If it is late, any answer will do.
    onward:
      - id: not-answered
        button: "The Chorus says: not yet"
        advice: There will be another Act
        step: unanswered
        unless: [answered, unanswered]
      - id: is-answered
        button: "The Chorus says: answered"
        advice: The Epilogue comes next
        step: answered
        unless: [answered, unanswered]
      - id: next-act
        button: Begin the next Act
        advice: Everyone has finished rewriting
        step: act
        when: [unanswered]
      - id: to-epilogue
        button: On to the Epilogue
        advice: The Premise has its answer
        step: epilogue
        when: [answered]

  - id: epilogue
    aim: >-
      No more dice. Each Player tells a last scene, then the Chorus names each hero's Archetype and
      the legend's Pattern.
    ask:
      - id: last-sight
        advice: One Player at a time. Whatever they say is so.
        aloud: "A day later, or fifty years: where do we see you for the last time?"
    stalls:
      - id: one-picture
        advice: >-
          If a Player is stuck, ask for one picture: where the hero stands, and what is in their
          hands.
    onward:
      - id: the-end
        button: Close the legend
        advice: The chronicle keeps the whole story
        aloud: That is how it was told to us, and now it is yours to tell.
        step: end

scenarios:
  winter-guest:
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
        - &last
          id: to-last-interlude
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

  goat-mayor:
    - id: introduction
      ask:
        - id: goat-better
          advice: Ask everyone, the Chorus too. It is what they stand to lose.
          aloud: What has got better in your life since the goat took office?

    - id: act
      onward:
        - id: to-coach
          button: The coach is early
          advice: Begin here
          opens: coach
        - &luncheon
          id: to-luncheon
          button: Luncheon for two
          advice: They have bought some time
          opens: luncheon
          when: [coach]
        - &medal
          id: to-medal
          button: The medal
          advice: The lie has held, or nearly
          opens: medal
          when: [coach]
        - &queen
          id: to-queen
          button: One more coach
          advice: Only if the Premise is still open
          opens: queen
          when: [medal]

    - id: coach
      aim: >-
        Read out the Scene below. Let any lie work, and have the Inspector write it down: they must
        live with it all day. Ten minutes.
      read:
        - id: coach-vane
          advice: To begin
          aloud: >-
            “I have never been fooled,” the Inspector tells the town pump, and shakes its handle. He
            pats his pockets for his spectacles. A shred of flag drifts down and settles on his hat.
        - id: coach-notes
          advice: After their first lie
          aloud: >-
            He writes it down, word for word, and underlines it twice. “Remarkable. I shall ask her
            all about that at luncheon.”
      ask:
        - id: coach-letters
          advice: Whatever they answer, he believes it and admires it.
          aloud: >-
            Which of you wrote the letters to the capital, and what did you say that the Mayor was
            famous for?
      stalls:
        - id: coach-descends
          advice: When in doubt, move the goat.
          aloud: >-
            There is a clatter of slates. The Mayor is coming down to greet her visitor, with her
            head lowered. What do you do?
      onward: [*luncheon, *medal]

    - id: luncheon
      aim: >-
        Give everyone a job: the voice, the hat, the waiter. It is a good moment for {cooperation}.
        Grubb only wants to be asked his opinion.
      read:
        - id: luncheon-secret
          advice: To begin
          aloud: >-
            “Madam,” says the Inspector to the hat, “I have seen two hundred towns, and all of them
            were miserable. What is your secret?” The hat is eating the tablecloth.
        - id: luncheon-grubb
          advice: Just as it is going well
          aloud: >-
            Grubb brings in a covered dish, limping a little. He is wearing only one sock.
            “Something for the Inspector to read,” he says, “with the cheese.”
      ask:
        - id: luncheon-hiding
          advice: Go round quickly.
          aloud: Where in this very small room are you hiding, and what is your job?
      stalls:
        - id: luncheon-curtains
          advice: Take away one thing that the lie depends on.
          aloud: >-
            “So gloomy in here,” says the Inspector, and gets up to open the curtains. What do you
            do?
      onward: [*medal]

    - id: medal
      aim: >-
        The lie has worked too well. They can confess, lose the goat, or tell a bigger one. Any of
        those answers the Premise.
      read:
        - id: medal-reason
          advice: To begin
          aloud: >-
            The coach door is open, and someone has put a cabbage on the seat. “Unless,” says the
            Inspector, looking at each of you in turn, “anyone knows a reason why she cannot be
            Chancellor?”
        - id: medal-knew
          advice: Only if they tell the truth
          aloud: >-
            The Inspector shuts his notebook. “I grew up on a farm,” he says. “I knew at ten past
            nine. But if it is not her doing that you are all so happy, then whose is it?”
      ask:
        - id: medal-fuss
          advice: Ask the hero who has lied the most.
          aloud: >-
            The whole town is looking at you, and nobody here has ever made a fuss before a visitor.
            Do you?
      stalls:
        - id: medal-leaves
          advice: Start taking her away.
          aloud: >-
            The Mayor has seen the cabbage. She climbs in, the door shuts, and Grubb is already
            trying on the chain. What do you do?
      onward: [*last, *queen]

    - id: queen
      aim: >-
        The Queen has the same secret. Whoever owns up first sets the other free. End on the biggest
        laugh.
      read:
        - id: queen-goose
          advice: To begin
          aloud: >-
            “My Lord Treasurer,” says the Queen, daring you to say anything. The goose and the goat
            regard each other as professionals.
      ask:
        - id: queen-aside
          advice: She asks one hero, in private.
          aloud: “Tell me honestly,” says the Queen. “Would people be happier if they knew?”
      stalls:
        - id: queen-child
          advice: Have someone else say it.
          aloud: >-
            In the hush, a very small child points and says, “That is a goose.” Then the finger
            starts to swing toward the Mayor. What do you do?
      onward: [*last]

    - id: interlude
      read:
        - id: goat-minutes
          asks_chorus: true
          advice: To give the Chorus the floor
          aloud: >-
            That evening, the whole town is in the inn. Chorus, what goes in the minutes, and what
            is left out?

    - id: epilogue
      read:
        - id: goat-after
          advice: Before the last scenes
          aloud: >-
            There is a statue in Little Pother now. Visitors are told that the sculptor was not good
            at faces, which is not a lie, exactly.
