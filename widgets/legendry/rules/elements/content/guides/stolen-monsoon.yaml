# The MC's guide to The Stolen Monsoon. All of it is Legendry's own writing.
# `advice` is for the MC alone, and `aloud` goes into the story. `when` and `unless` name heroes who
# are playing, people, places and handouts that are known, clocks that are full, or cues followed.
# A page's id is a place's, or one of those that campaign/guide.py explains.
story: stolen-monsoon
pages:
  - id: place-market
    aim: >-
      Read out the scene below, then listen. You never roll. Any plan may work: if they take the jar
      now, the night is about opening it.
    read:
      - id: market-cart
        advice: To begin
        aloud: >-
          The cart stops. A wheel has jammed in the dry gutter, right in front of you. The jar is
          taller than a man, and cold, and the air around it smells of wet earth. All over the
          market, people have stopped talking.
      - id: market-notice
        advice: When they ask where it is going
        aloud: >-
          A guard slaps a notice on Lu's stall. He has to lick the paste, there being no water for
          it.
        hands_out: handout-auction
        unless: [handout-auction]
      - id: market-ren
        advice: When someone faces the Captain
        aloud: >-
          Captain Ren does not draw her sword. “My brother is a guest in the Governor's garden,” she
          says quietly. “He stays a guest for as long as I do as I am told. So please, go home.”
      - id: market-warning
        advice: Before anyone breaks the jar, or as they leave
        aloud: >-
          Lu catches your sleeve. “That is ninety days of rain. Crack it here and we all drown. Its
          maker is on the barge. Or ask at the river shrine: they used to have a way with weather.”
    ask:
      - id: market-everyone
        advice: Go round the table. Whatever they answer is true.
        aloud: Tell us your name, and what the drought has taken from you.
      - id: market-suyin
        advice: >-
          If she leaps, climbs or darts, that is {move-with-intention}. She taps it on her own
          screen.
        aloud: Suyin, you can see a way to the cart that nobody else would dare. What is it?
        when: [pc-suyin]
      - id: market-oshi
        advice: If she tries to win Ren over, that is {speak-honorably}.
        aloud: Auntie Oshi, the Captain has seen you, and looks away. How do you two know each other?
        when: [pc-oshi]
    stalls:
      - id: market-riot
        advice: Put someone in danger, and ask one hero by name what they do.
        aloud: >-
          A cup flies out of the crowd and rings off the jar. Six spears come down. An old man with
          an empty bucket is standing right in front of them. What do you do?
        clock: clock-bell
      - id: market-ox
        advice: Hand them a chance that will not wait.
        aloud: >-
          The jar thunders. The ox screams, tears the wheel free and bolts down Lantern Street, with
          nobody at the reins. What do you do?
        tag: Runaway cart
    onward:
      - &barge
        id: to-barge
        button: To the barge
        advice: They chase the jar, or want its maker
        goes_to: place-barge
      - &garden
        id: to-garden
        button: To the water garden
        advice: They go for Ren's brother, or the Governor
        goes_to: place-garden
      - &aqueduct
        id: to-aqueduct
        button: Up the aqueduct
        advice: They flee, or need somewhere for the water to go
        goes_to: place-aqueduct
      - &shrine
        id: to-shrine
        button: To the shrine
        advice: They hide, or want to understand the storm
        goes_to: place-shrine

  - id: place-barge
    aim: >-
      A heist or a haggle. If they lost the jar, it is here. Let them leave with Dao's notes, and
      with the jar if they earn it.
    read:
      - id: barge-quan
        advice: As they come aboard
        aloud: >-
          Thirty men are hauling the barge through ankle-deep water. On deck, under a parasol at
          midnight, a woman looks up from her abacus. “Thieves or bidders?” she asks. “I can work
          with either.”
        brings: [npc-broker]
      - id: barge-dao
        advice: When they go below, or ask who made the jar
        aloud: >-
          In the hold, someone is sitting with a cushion tied over each ear. “It cries, you know. I
          can open it safely. But then everyone will know who made it, and I have to live in this
          city.”
        brings: [npc-engineer]
      - id: barge-notes
        advice: When they win Dao over, or search the hold
        aloud: The notebook falls open at a page worn soft with reading.
        hands_out: handout-notes
        when: [npc-engineer]
        unless: [handout-notes]
    ask:
      - id: barge-how
        advice: Skip the planning. Take their first idea, and roll only for its riskiest moment.
        aloud: How did you get aboard, and which of you is the worst at pretending to belong here?
      - id: barge-price
        advice: She would sell. A promise to her is an Oath, which they swear on their sheet.
        aloud: Madam Quan has no use for your money. What do you have that she would want?
        when: [npc-broker]
      - id: barge-borro
        advice: Let him be right. He may be the only one who can mend it, or open it without Dao.
        aloud: Borro, you know fired clay. What mistake did the jar's maker make?
        when: [pc-borro]
    stalls:
      - id: barge-aground
        advice: Tip the floor. Keeping your feet is {stand-fast}.
        aloud: >-
          The barge hits a sandbank. The deck tilts, and everything that the Governor owns begins to
          slide toward you, led by a bronze lion. What do you do?
        tag: Tilting deck
    onward:
      - *garden
      - *aqueduct
      - *shrine
      - &roofs
        id: to-roofs
        button: To the roofs, for the ending
        advice: They have a plan, or half an hour is left
        goes_to: place-roofs

  - id: place-garden
    aim: >-
      The prisoner will not leave, and the villain has his reasons. Play both gently, and let the
      heroes decide what is fair.
    read:
      - id: garden-jin
        advice: Once they are over the wall
        aloud: >-
          A young man is kneeling in the lily pond, easing a stone out of the wall. Water trickles
          away into the street. “Did my sister send you? I cannot come. Two hundred people drink
          from this hole.”
        brings: [npc-jin]
      - id: garden-governor
        advice: When they near the lamp, or make a noise
        aloud: >-
          The Governor is alone, pouring tea into two cups. He does not call the guards. “Last year
          it rained for forty days on one spot,” he says. “My wife was at the harbour. Tell me why I
          should let that thing out.”
        brings: [npc-governor]
      - id: garden-order
        advice: When they move him, or look round the pavilion
        aloud: Under the second cup is a paper, folded so often that it has gone soft as cloth.
        hands_out: handout-order
        when: [npc-governor]
        unless: [handout-order]
    ask:
      - id: garden-water
        advice: A quiet question, for whoever has spoken least.
        aloud: >-
          You have not seen this much water in three months. What do you do before you can stop
          yourself?
      - id: garden-oshi
        advice: If Jin goes free, she has kept her Oath, and Ren changes sides.
        aloud: Auntie Oshi, you swore to bring Jin home. Who will move the stone tomorrow night?
        when: [pc-oshi, npc-jin]
    stalls:
      - id: garden-offer
        advice: Offer a deal that is nearly good enough.
        aloud: >-
          “Keep the jar shut,” says the Governor, “and I will not sell it. One seal a season,
          measured out fairly. No drought and no flood, ever again. Only one creature need be
          unhappy.”
        when: [npc-governor]
      - id: garden-heron
        advice: Make a noise that they have to deal with.
        aloud: >-
          What you took for a statue is a heron, and it is a better watchman than any dog. Lanterns
          start moving in the house. What do you do?
        clock: clock-guards
    onward: [*barge, *aqueduct, *shrine, *roofs]

  - id: place-aqueduct
    aim: >-
      The action scene: a chase, a long drop and a stuck wheel. It offers a quick way to end the
      drought, which would cost the market.
    read:
      - id: aqueduct-mei
        advice: As they reach the top
        aloud: >-
          An old woman is oiling a gate that has had nothing to hold back since spring. “Give me a
          storm and turn that wheel,” she says, “and I will have it in every field of the valley by
          breakfast.”
        brings: [npc-mei]
      - id: aqueduct-guards
        advice: "Once they set to work. Guards need no dice: one good move deals with a few."
        aloud: >-
          Boots on the stairs. Guards are coming along the channel in single file, trying hard not
          to look down. What do you do?
        clock: clock-guards
      - id: aqueduct-crack
        advice: Before they settle on this plan
        aloud: >-
          Mei is standing very carefully on one spot. Behind her heels is a crack that you could put
          your arm in. Far below it you can see the market, and the steam from Lu's pots.
        when: [npc-mei]
        tag: Cracked arch
    ask:
      - id: aqueduct-view
        advice: Whoever they name can turn up at the end.
        aloud: >-
          From here you can see the whole valley. Which light is your home, and who is waiting
          there?
      - id: aqueduct-borro
        advice: Remind the others that they can {help}.
        aloud: >-
          Borro, the wheel needs all your strength, and Tam is very near the edge. Which do you
          watch?
        when: [pc-borro, pc-tam]
    stalls:
      - id: aqueduct-fall
        advice: Give them an enemy to save. He will be grateful.
        aloud: >-
          A gust takes the youngest guard off his feet. He is hanging from the edge by his spear
          strap, and the strap is tearing. What do you do?
    onward: [*barge, *garden, *shrine, *roofs]

  - id: place-shrine
    aim: >-
      A breather, and the truth: last year the monsoon flooded the harbour because its bell had been
      moved there, and nobody sent it on.
    read:
      - id: shrine-po
        advice: As they climb the steps
        aloud: >-
          A very large hat comes out to meet you, with a boy under it. “The Abbot will see you,” he
          says, and turns round once. “I am the Abbot. Have you brought back our bell?”
        brings: [npc-po]
      - id: shrine-rhyme
        advice: When they ask about the bell or the flood
        aloud: >-
          “They took it for the harbour. So the rain went to the harbour, and waited to be thanked,
          and nobody knew. She was only being polite.” He points to some words on the wall.
        hands_out: handout-rhyme
        when: [npc-po]
      - id: shrine-guide
        advice: When they ask how to send it on
        aloud: >-
          “Someone has to go ahead of her, over the mountains, all summer. Every summer. The old
          Abbot did it on a crane.” He looks at his feet. “I am afraid of heights.”
        when: [handout-rhyme]
    ask:
      - id: shrine-tam
        advice: >-
          Tam's player makes it up, and telling Suyin keeps an Oath. If they are stuck: it wants her
          to lead it.
        aloud: Tam, it is quiet here, and Suyin is beside you. What did the storm say about her?
        when: [pc-tam, pc-suyin]
      - id: shrine-offering
        advice: Anyone who sits and thinks here can {meditate}.
        aloud: The offering bowl is empty. What do you leave in it, and what do you ask for?
    stalls:
      - id: shrine-ren
        advice: Bring the Captain, alone. She can still go either way.
        aloud: >-
          One lantern is crossing the mud. Captain Ren stops at the foot of the steps and takes off
          her helmet. “I have not found you yet,” she says. “Tell me that you have a plan.”
        brings: [npc-captain]
    onward: [*barge, *garden, *aqueduct, *roofs]

  - id: place-roofs
    aim: >-
      Ask what they want and who pays for it. Give each hero one roll toward that, then pick the
      nearest ending. A miss adds a cost.
    read:
      - id: roofs-monsoon
        advice: As they reach the jar
        aloud: >-
          An eye as big as a plate slides up to a crack in the glaze. “I heard my bell,” says the
          rain. “I came, and I stayed, and nobody said that I could go. Did I do it wrong?”
        brings: [npc-monsoon]
        clock: clock-jar
      - id: roofs-governor
        advice: Before they act. He can be talked round, shamed or outrun.
        aloud: >-
          The Governor climbs out of the tower in his slippers, with Captain Ren and twenty
          crossbows behind him. He is shaking. “It drowned my wife,” he says. “Step away from it.”
        brings: [npc-governor, npc-captain]
    ask:
      - id: roofs-choice
        advice: Let them argue. There is no right answer.
        aloud: >-
          Open it slowly, break it, talk to it or keep it shut: what do you want, and what is your
          part?
      - id: roofs-allies
        advice: Anyone whom they treated well turns up now, and helps.
        aloud: Someone that you met tonight is climbing the ladder. Who do you hope it is?
      - id: roofs-truth
        advice: Either answer is a good one.
        aloud: The rain does not know what it did last year. Do you tell it?
        when: [npc-monsoon]
    stalls:
      - id: roofs-rolling
        advice: Take away their time to talk.
        aloud: >-
          A tile gives. The jar tips, thinks about it, and starts to roll toward the edge. What do
          you do?
        clock: clock-jar
    onward:
      - id: ending-bell
        button: "Ending: the third bell"
        advice: They thank it, and one of them leads it on
        aloud: >-
          The bell rings a third time, and a whole city says thank you. The monsoon uncoils until it
          fills the sky, and the rain comes down warm and gentle. Then it turns toward the
          mountains, after one small figure. There will be an empty place at your table every summer
          now.
        ending: true
      - id: ending-seals
        button: "Ending: seven seals"
        advice: They hold everyone off and open it slowly
        aloud: >-
          One seal an hour, with your backs against the jar. First a mist, then a drizzle, then
          steady rain in every bowl. By morning the whole city knows who made the jar and who
          ordered it. The monsoon limps away, thin and silent. Nobody can say whether it will come
          again.
        ending: true
      - id: ending-flood
        button: "Ending: all at once"
        advice: The jar breaks, by plan or by accident
        aloud: >-
          Ninety days of rain fall in a night. It roars down the aqueduct and through the Governor's
          garden, and you haul people onto the roofs until your arms give out. At dawn everyone is
          counted, and everyone is there. The market is gone. Beyond it, the whole valley is
          shining.
        ending: true
      - id: ending-bargain
        button: "Ending: rain by the cup"
        advice: They strike a deal, and the jar stays shut
        aloud: >-
          The jar is mended, and you are given one of its keys. It rains on Tuesdays now, exactly
          enough. Nobody thirsts and nobody drowns, and people bow to you in the street. Only on
          still nights can you hear something in the tower, asking if it may go yet.
        ending: true
      - id: ending-sold
        button: "Ending: to the capital"
        advice: They lose the jar, for now
        aloud: >-
          By sunrise the barge is a speck, with one small cloud above it. Then something taps your
          hand: a single drop, sent back against the wind. It knows your names now. The auction is
          at the new moon, and Lu is already packing noodles for the road.
        ending: true

  - id: elsewhere
    aim: >-
      They have gone somewhere of your own, which is fine. Say what they see, put someone there who
      wants something, and ask what they do.
    ask:
      - id: elsewhere-known
        advice: Let the players build it for you.
        aloud: Which of you has been here before, and what has the drought done to it?
    onward: [*barge, *garden, *aqueduct, *shrine, *roofs]

  - id: pressing
    read:
      - id: bell-rings
        advice: The bell's clock is full
        aloud: >-
          The harbour bell rings. Wherever it is, the jar leaps toward the sound, and all over the
          city people hear something go tink. A thread of cloud is leaking into the sky.
        when: [clock-bell]
        clock: clock-jar
      - id: guards-arrive
        advice: The guards' clock is full. If they are caught, take them to the water garden.
        aloud: >-
          Lanterns ahead, lanterns behind, and a ring of spears. “The Governor would like a word,”
          says the sergeant. Do you go quietly?
        when: [clock-guards]
      - id: jar-gives
        advice: The jar's clock is full. On the roofs, allow one last roll each, and then end.
        aloud: >-
          With a noise like a splitting tree, a crack runs from the jar's lip to its foot. Lightning
          is getting out. You have about ten breaths.
        when: [clock-jar]
      - id: spirit-forgets
        advice: >-
          The Governor's Plot has run its course. Now the monsoon needs a guide, however it is freed.
        aloud: >-
          The thunder that has been muttering all night stops. In the silence, a very small voice asks
          which way the mountains are.
        when: [plot-auction]

  - id: anywhere
    ask:
      - id: ask-what-now
        advice: >-
          Your best question, at any time, is “What do you do?” If the answer is risky and sounds like
          a move, they roll. Otherwise it just happens.
    stalls:
      - id: stall-bell
        advice: Let time pass, where they can see it.
        aloud: Down at the harbour, a man with a lantern has started up the steps of the bell tower.
        clock: clock-bell
        unless: [clock-bell, place-roofs]
      - id: stall-wells
        advice: Show what the Governor is doing meanwhile.
        aloud: A rider gallops by with a sack of padlocks, asking the way to the valley's wells.
        plot: plot-auction
        unless: [plot-auction, place-roofs]
      - id: stall-jar
        advice: Remind them that the jar will not last.
        aloud: >-
          Thunder, from a clear sky. One hailstone, the size of a plum, lands at your feet and sits
          there steaming.
        clock: clock-jar
        unless: [clock-jar]
      - id: stall-choices
        advice: >-
          Say two things that they could do and what each would cost, then ask whoever has been
          quietest. After twenty minutes in one place, move on.

  - id: afterwards
    aim: >-
      That was the story. If it went a little differently at your table, say how. Give everyone a last
      word before you close.
    ask:
      - id: after-morning
        advice: Go round the table, with no dice.
        aloud: It is a week later. Where do we find you, and what has changed?
      - id: after-oaths
        advice: >-
          They mark a kept Oath on their sheet, for {chi} and {respect}. The rest are your next
          evening.
        aloud: Which promise did you keep tonight, and which do you still owe?
    onward:
      - id: after-close
        button: End the session
        advice: The chronicle keeps the whole story, under More
        aloud: And that is how they tell it in the valley, whenever it rains.
        ends_session: true

  - id: unlaid
    aim: >-
      This table has only the opening of The Stolen Monsoon. There is a whole evening of it, with a
      guide.
    onward:
      - id: lay-the-rest
        button: Add the rest of the evening
        advice: It stays hidden, and nothing that you have played changes
        lays_the_rest: true
