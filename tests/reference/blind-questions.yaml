# Model-written from the rule sheets and rulings, then model-labelled, without sight of the search.
- question: "Okay, which dice am I actually throwing, and what goes on top of them?"
  language: en
  game: elements
  right: [making-moves]
- question: "I got a five altogether, so what happens to me now?"
  language: en
  game: elements
  right: [miss, what-counts-as-a-miss]
- question: "I want to hang back in the teahouse and work out who's really calling the shots."
  language: en
  game: elements
  right: [observe-carefully]
- question: "I rolled an eight for sizing up the room, so how many things do I get to ask you?"
  language: en
  game: elements
  right: [observe-carefully]
- question: "I want to scramble up onto the roof so I've got the high ground when they come through."
  language: en
  game: elements
  right: [move-with-intention]
- question: "That plus one I earned a while ago, is it still good or did it run out?"
  language: en
  game: elements
  right: [waiting-bonus]
- question: "I want to ask the ferryman nicely to take us across for free."
  language: en
  game: elements
  right: [speak-honorably]
- question: "Can I talk another player into going along with my plan, or does that only work on the GM's people?"
  language: en
  game: elements
  right: [speak-honorably-to-a-pc, persuading-players]
- question: "I want to grab the clerk by the collar and tell him he'll regret it if he doesn't open the gate."
  language: en
  game: elements
  right: [act-dishonorably]
- question: "She got a middling roll trying to scare the guard, so what do I have him do?"
  language: en
  game: elements
  right: [act-dishonorably]
- question: "I want to kick the bandit in the head and knock him out cold."
  language: en
  game: elements
  right: [commit-open-violence]
- question: "I got a seven on my attack, does he get to hit me back?"
  language: en
  game: elements
  right: [commit-open-violence, cost-of-violence]
- question: "The ceiling's coming down and I want to dive out of the way."
  language: en
  game: elements
  right: [stand-fast]
- question: "I want to sit quietly by the river all night and think about where the spirit came from."
  language: en
  game: elements
  right: [meditate]
- question: "Do I seriously get to just make up a fact about the world on a ten?"
  language: en
  game: elements
  right: [meditate, meditation-limits]
- question: "I want to give my friend a boost while she's climbing the wall."
  language: en
  game: elements
  right: [help]
- question: "She already rolled and she's one short, is it too late for me to pitch in?"
  language: en
  game: elements
  right: [help-timing]
- question: "If three of us all assist him, does he get plus six?"
  language: en
  game: elements
  right: [help-limits]
- question: "I'm so close to a full success, is there anything I can spend to bump it up?"
  language: en
  game: elements
  right: [tag-upgrade, respect-upgrade, spending-respect]
- question: "Can I pay two Chi and jump from a miss straight to the best result?"
  language: en
  game: elements
  right: [upgrade-limits]
- question: "I'm all out of Chi, how do I get some more?"
  language: en
  game: elements
  right: [chi]
- question: "How does my character level up in this game?"
  language: en
  game: elements
  right: [improvement, when-to-improve]
- question: "The players keep handing me their Chi, so what am I supposed to do with the pile?"
  language: en
  game: elements
  right: [mc-chi, plot-prices]
- question: "Do we keep our leftover Chi for next week's game?"
  language: en
  game: elements
  right: [keeping-chi]
- question: "My hot temper just got us all thrown in jail, do I get anything for that?"
  language: en
  game: elements
  right: [chakras, chakra-claims, chi]
- question: "I promised the widow I'd bring her son home and I did, so what's my reward?"
  language: en
  game: elements
  right: [fulfil-oath]
- question: "What happens if I go back on my word?"
  language: en
  game: elements
  right: [break-oath, breaking-an-oath]
- question: "Does every little thing I say I'll do for someone count as an Oath?"
  language: en
  game: elements
  right: [other-oaths, oaths]
- question: "The general thinks highly of me now, can I cash that in somehow?"
  language: en
  game: elements
  right: [respect-upgrade, spending-respect]
- question: "If I respect her, does that mean she respects me too?"
  language: en
  game: elements
  right: [respect-is-one-way]
- question: "I don't see hit points anywhere, so how do we keep track of getting hurt?"
  language: en
  game: elements
  right: [tags, severity]
- question: "I've already got three injuries and I just took another, where does it go?"
  language: en
  game: elements
  right: [tag-slots]
- question: "Can the GM just kill off my character?"
  language: en
  game: elements
  right: [death]
- question: "Is there any way I can shrug off this hit so I don't have to write it down?"
  language: en
  game: elements
  right: [fortune, fortune-timing]
- question: "When do my luck points come back?"
  language: en
  game: elements
  right: [fortune-refill]
- question: "How long until my twisted ankle heals and I can cross it off?"
  language: en
  game: elements
  right: [clearing-tags]
- question: "Do I take a minus on my rolls for being wounded?"
  language: en
  game: elements
  right: [clearing-tags]
- question: "The whole courtyard is on fire, does that do anything in the rules?"
  language: en
  game: elements
  right: [environment-tags, tag-upgrade]
- question: "How many hits does it take before one of my bad guys goes down?"
  language: en
  game: elements
  right: [tag-slots]
- question: "Do we roll initiative, or who goes first in a fight?"
  language: en
  game: elements
  right: [no-turns]
- question: "Do I roll for the soldiers when they attack the party?"
  language: en
  game: elements
  right: [no-turns]
- question: "We've never played before, so what are the steps for making a character?"
  language: en
  game: elements
  right: [playbooks, look, gear, stat-array, playbook-moves]
- question: "Can I start out as just a metal bender without picking one of the main classes?"
  language: en
  game: elements
  right: [sub-playbooks]
- question: "What kinds of hero are there to choose from?"
  language: en
  game: elements
  right: [playbooks, how-many-playbooks]
- question: "What do Keen and Fluid and the other numbers on my sheet mean?"
  language: en
  game: elements
  right: [stats, keen, fluid]
- question: "Two of my players are about to punch each other, how do I run that?"
  language: en
  game: elements
  right: [against-a-player]
- question: "I want to circle around the duelist until the sun's in his eyes."
  language: en
  game: elements
  right: [move-with-intention]
- question: "Can I use a Chi and the captain's Respect together on the one roll?"
  language: en
  game: elements
  right: [two-upgrades]
- question: "What am I meant to say when it's my turn to present my character to the group?"
  language: en
  game: elements
  right: [introductions]
- question: "Once I've used the guy being off balance to improve a roll, can someone else use it again?"
  language: en
  game: elements
  right: [usable-tags]
- question: "Does she need to roll for this, or can I just say it works?"
  language: en
  game: leyenda
  right: [when-to-test, modifying-a-scene]
- question: "How do I decide what number they have to beat?"
  language: en
  game: leyenda
  right: [difficulty, any-difficulty]
- question: "I rolled exactly a six and needed a six, did I make it?"
  language: en
  game: leyenda
  right: [meeting-succeeds]
- question: "Which size of die goes with which of my skills?"
  language: en
  game: leyenda
  right: [ability-dice]
- question: "I want to win over the village elders with a big speech."
  language: en
  game: leyenda
  right: [consensus, influence]
- question: "I want to call on the river spirits to bring the rain."
  language: en
  game: leyenda
  right: [ritual]
- question: "I want to run the giant through with my spear and finish him for good."
  language: en
  game: leyenda
  right: [violence, eliminate]
- question: "I want to sneak past the sentries without anybody seeing me."
  language: en
  game: leyenda
  right: [avoid, practice]
- question: "I want to patch up the boat before the tide comes in."
  language: en
  game: leyenda
  right: [practice]
- question: "I want to lie to the king and make him think I'm his long-lost son."
  language: en
  game: leyenda
  right: [influence, consensus]
- question: "I want to shame the priest in front of everyone so he never shows his face again."
  language: en
  game: leyenda
  right: [eliminate, violence, consensus]
- question: "I want to get the ancient machine running again."
  language: en
  game: leyenda
  right: [ritual]
- question: "I want to get my shield up so the boulder doesn't hurt as much."
  language: en
  game: leyenda
  right: [avoid, pending-strikes]
- question: "I want to grab the rope too and pull along with her."
  language: en
  game: leyenda
  right: [cooperation]
- question: "When am I allowed to throw the twelve-sider as well?"
  language: en
  game: leyenda
  right: [legendary-die, legendary-trait, trait-helps]
- question: "My d12 came up a three, what does that count as?"
  language: en
  game: leyenda
  right: [legendary-die, size-not-face]
- question: "I got a nine on the special die, is that good or bad?"
  language: en
  game: leyenda
  right: [partial-success]
- question: "He rolled a twelve on the big die, does he get something extra?"
  language: en
  game: leyenda
  right: [legendary-success, consequences]
- question: "How awful should I make it when somebody blows it on the legendary die?"
  language: en
  game: leyenda
  right: [legendary-failure]
- question: "I rolled two dice, do I add them up or keep just one?"
  language: en
  game: leyenda
  right: [roll-and-result, legendary-die, cooperating-dice]
- question: "Do I get anything at all out of failing?"
  language: en
  game: leyenda
  right: [insights, strikes-and-insights]
- question: "I've got two ticks in this row, what can I use them for?"
  language: en
  game: leyenda
  right: [charm]
- question: "I failed again but both my boxes are already filled, what now?"
  language: en
  game: leyenda
  right: [insights, charm]
- question: "Can I wait until I see the dice before I take the plus three?"
  language: en
  game: leyenda
  right: [charm-timing, charm]
- question: "That went badly, can I have another go at it?"
  language: en
  game: leyenda
  right: [try-again, when-to-try-again]
- question: "Can I use the same skill on my second attempt?"
  language: en
  game: leyenda
  right: [try-again, when-to-try-again]
- question: "Who gets to tell what happens after the roll, me or the GM?"
  language: en
  game: leyenda
  right: [success, failure, telling-a-partial]
- question: "How does damage work in this one?"
  language: en
  game: leyenda
  right: [strikes, strikes-are-chosen]
- question: "I've taken three hits on Violence, can I still fight?"
  language: en
  game: leyenda
  right: [strikes, being-unable]
- question: "How do we heal up?"
  language: en
  game: leyenda
  right: [recovery]
- question: "Can my hero actually die?"
  language: en
  game: leyenda
  right: [being-unable, eliminate]
- question: "If we do it as a team and it goes wrong, does everybody pay for it?"
  language: en
  game: leyenda
  right: [cooperation, cooperating-marks]
- question: "We both want the crown and neither of us will back down, how do we settle it?"
  language: en
  game: leyenda
  right: [opposed-tests]
- question: "We rolled against each other and got the same number, who wins?"
  language: en
  game: leyenda
  right: [tie, after-a-tie]
- question: "What happens if I try to take out another player's character and I succeed?"
  language: en
  game: leyenda
  right: [eliminate, out-of-the-story]
- question: "He rolled well to persuade my character, do I really have to go along with it?"
  language: en
  game: leyenda
  right: [influence, declining-influence]
- question: "What does the person playing the Chorus actually do all game?"
  language: en
  game: leyenda
  right: [chorus-game-goals, interlude, verdict, unnamed-people]
- question: "There are only three of us, can the GM be the Chorus as well?"
  language: en
  game: leyenda
  right: [multiple-roles, one-verdict]
- question: "What do I need to pick to make my hero?"
  language: en
  game: leyenda
  right: [character-creation]
- question: "My character doesn't care about revenge anymore, can I change her goal?"
  language: en
  game: leyenda
  right: [rewriting, what-is-rewritten]
- question: "What do we do in the break between acts?"
  language: en
  game: leyenda
  right: [interlude]
- question: "How do we know when the whole story is over?"
  language: en
  game: leyenda
  right: [verdict, premise, either-answer]
- question: "I'm running this tomorrow, what do I need to get ready?"
  language: en
  game: leyenda
  right: [scenario]
- question: "What should I tell them when I kick off a new scene?"
  language: en
  game: leyenda
  right: [opening-a-scene]
- question: "This scene is dragging, when am I allowed to cut away?"
  language: en
  game: leyenda
  right: [closing-a-scene, cliffhanger]
- question: "Can we play out something that happened back when my character was a kid?"
  language: en
  game: leyenda
  right: [other-times, dreams-count]
- question: "Everyone's staring at me and I've got no ideas, what can I throw at them?"
  language: en
  game: leyenda
  right: [show-consequences, cliffhanger, converge, opportunity, trouble, elsewhere]
- question: "Does my connection with her character give me any bonus?"
  language: en
  game: leyenda
  right: [no-story-bonuses]
- question: "What's the difference between what I'm doing and what I'm trying to get out of it?"
  language: en
  game: leyenda
  right: [action-and-intent]
- question: "What's this list with Rebel and Mystic and Protector on it for?"
  language: en
  game: leyenda
  right: [archetypes, epilogue, naming-the-legend]
- question: "Me salió un ocho en total, ¿eso quiere decir que lo logro o no?"
  language: es
  game: elements
  right: [partial]
- question: "Quiero fijarme bien en el mercader, a ver si nos está escondiendo algo."
  language: es
  game: elements
  right: [observe-carefully]
- question: "Quiero lanzarle una llamarada al capitán para dejarlo fuera de combate."
  language: es
  game: elements
  right: [commit-open-violence]
- question: "Quiero meterle miedo al prisionero hasta que cante."
  language: es
  game: elements
  right: [act-dishonorably]
- question: "Quiero aguantar agarrado al mástil mientras nos pasa la ola por encima."
  language: es
  game: elements
  right: [stand-fast]
- question: "Quiero convencer a la gobernadora por las buenas de que suelte a los aldeanos."
  language: es
  game: elements
  right: [speak-honorably]
- question: "Si le echo una mano a mi compañero, ¿cuánto le sumo?"
  language: es
  game: elements
  right: [help]
- question: "¿Me puede pasar algo malo por ayudar a otro?"
  language: es
  game: elements
  right: [help]
- question: "Ya junté cinco de chi, ¿qué me puedo comprar con eso?"
  language: es
  game: elements
  right: [improvement]
- question: "¿Es verdad que por fallar una tirada te dan un punto?"
  language: es
  game: elements
  right: [miss, chi, when-chi-arrives]
- question: "El enemigo está cegado, ¿cómo aprovecho eso para mejorar mi resultado?"
  language: es
  game: elements
  right: [tag-upgrade, usable-tags]
- question: "Le juré a mi maestro que no pelearía y acabo de pelear, ¿qué me toca tirar?"
  language: es
  game: elements
  right: [break-oath]
- question: "¿Cómo hago para ganarme el respeto de alguien?"
  language: es
  game: elements
  right: [fulfil-oath]
- question: "¿Para qué sirve la Fortuna que tengo apuntada en la hoja?"
  language: es
  game: elements
  right: [fortune]
- question: "Es el primer golpe que recibe, ¿qué tan grave tiene que ser la herida?"
  language: es
  game: elements
  right: [severity, tag-slots]
- question: "¿Qué son los chakras y para qué tengo que elegir dos?"
  language: es
  game: elements
  right: [chakras]
- question: "Si nos vamos y luego volvemos, ¿el suelo sigue congelado y todavía cuenta?"
  language: es
  game: elements
  right: [places-remember]
- question: "¿El máster también tira dados o solo nosotros?"
  language: es
  game: elements
  right: [no-turns]
- question: "Saqué un once para colocarme mejor, ¿entre qué ventajas puedo escoger?"
  language: es
  game: elements
  right: [move-with-intention]
- question: "¿Qué pasa si me pongo a meditar y la tirada me sale a medias?"
  language: es
  game: elements
  right: [meditate]
- question: "¿Puedo agarrar movimientos de médico si mi personaje es guerrero?"
  language: es
  game: elements
  right: [sub-playbooks]
- question: "Otro jugador me convenció con su tirada, pero yo no quiero hacerle caso, ¿me puedo negar?"
  language: es
  game: elements
  right: [persuading-players, speak-honorably-to-a-pc]
- question: "¿Cómo me curo de los estados que me han ido poniendo?"
  language: es
  game: elements
  right: [clearing-tags]
- question: "Dirijo por primera vez, ¿en qué gastan los villanos el chi que me van dando?"
  language: es
  game: elements
  right: [mc-chi, plot-prices]
- question: "Al final cumplí lo que le prometí a la niña, ¿me apunto algo?"
  language: es
  game: elements
  right: [fulfil-oath]
- question: "Quiero regatear con los pescadores para que nos presten una barca."
  language: es
  game: leyenda
  right: [consensus, influence]
- question: "Quiero echarle una maldición a la bruja para que se duerma cien años."
  language: es
  game: leyenda
  right: [ritual, eliminate]
- question: "Quiero salir corriendo antes de que el toro me alcance."
  language: es
  game: leyenda
  right: [avoid]
- question: "Quiero seguir las huellas del puma por el monte."
  language: es
  game: leyenda
  right: [practice]
- question: "Quiero agarrarme a golpes con el guardián del puente."
  language: es
  game: leyenda
  right: [violence]
- question: "¿Hay que tirar por cada cosa que hacemos o solo por las importantes?"
  language: es
  game: leyenda
  right: [when-to-test]
- question: "Es algo casi imposible, ¿qué dificultad le pongo?"
  language: es
  game: leyenda
  right: [difficulty, any-difficulty]
- question: "Tengo un dado de cuatro y me piden un ocho, ¿vale la pena intentarlo?"
  language: es
  game: leyenda
  right: [any-difficulty]
- question: "¿De qué me sirve tener la fuerza de diez hombres como rasgo?"
  language: es
  game: leyenda
  right: [legendary-trait, legendary-die]
- question: "Me salió un ocho en el dado legendario, ¿lo consigo pero con alguna pega?"
  language: es
  game: leyenda
  right: [partial-success]
- question: "Después de una pifia legendaria, ¿cuántas marcas me anoto y dónde?"
  language: es
  game: leyenda
  right: [legendary-failure, choosing-disaster]
- question: "¿Cómo era eso de que a la tercera va la vencida?"
  language: es
  game: leyenda
  right: [charm]
- question: "¿Qué me cuesta repetir una tirada que fallé?"
  language: es
  game: leyenda
  right: [try-again]
- question: "¿Cuántas heridas aguanto antes de no poder usar una habilidad?"
  language: es
  game: leyenda
  right: [strikes, being-unable]
- question: "Vamos a empujar la piedra entre los tres, ¿tira cada uno su dado?"
  language: es
  game: leyenda
  right: [cooperation, cooperating-dice]
- question: "Mi hermana quiere abrir el cofre y yo se lo quiero impedir, ¿contra qué número tiramos?"
  language: es
  game: leyenda
  right: [opposed-tests]
- question: "Si eliminan a mi villano, ¿tiene que morirse sí o sí?"
  language: es
  game: leyenda
  right: [out-of-the-story, eliminate]
- question: "Me tocó ser el coro, ¿cuándo hablo y qué tengo que decir?"
  language: es
  game: leyenda
  right: [interlude, verdict, chorus-game-goals, unnamed-people]
- question: "¿Cuándo se da por terminado un acto?"
  language: es
  game: leyenda
  right: [ending-an-act, act]
- question: "Ya respondimos la gran pregunta, ¿cómo cerramos la partida?"
  language: es
  game: leyenda
  right: [epilogue]
- question: "¿Qué es eso de la premisa y los principios del pueblo?"
  language: es
  game: leyenda
  right: [premise, principles]
- question: "¿Un jugador puede plantear una escena o eso solo lo hace el director?"
  language: es
  game: leyenda
  right: [player-opens]
- question: "¿Quién decide si lo que jugamos fue una tragedia o una comedia?"
  language: es
  game: leyenda
  right: [epilogue]
- question: "Ya tiré y me arrepentí, ¿todavía puedo cambiar lo que quería hacer?"
  language: es
  game: leyenda
  right: [roll-and-result, corrections]
- question: "Nunca dirigí nada, ¿cuál se supone que es mi trabajo en la mesa?"
  language: es
  game: leyenda
  right: [director-game-goals, director-personal-goals]
