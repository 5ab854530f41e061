id: marks
name: Insights, Strikes and second tries
text: Failure teaches and harm adds up. Both leave marks on the sheet.
entries:
  - id: insights
    name: Insights
    in_a_line: "Failing earns an Insight in that Class of Test. Spend {charm.cost} for +{charm.bonus} on a Test of the same Class."
    standing: game rule
    page: "37"
    text: >-
      The rule called It's the Intent that Counts. Each {failure} earns {insights.for_failure}
      Insight in the Class of that Intent. A Class holds {insights.most} at most.
    numbers: {for_failure: 1, most: 2}
    related: [charm, legendary-failure]
  - id: charm
    name: The Third Time's the Charm
    in_a_line: "Spending {charm.cost} {insights} of the same kind as the Test adds +{charm.bonus} to your die."
    standing: game rule
    page: "37"
    text: >-
      With {charm.cost} {insights} in the Class being Tested, you can rub them out for +{charm.bonus}
      on your Ability die. Decide once the dice are thrown and before the result is settled.
    numbers: {cost: 2, bonus: 3}
    related: [insights]
  - id: strikes
    name: Strikes
    in_a_line: "A Strike is harm to one Ability. With {strikes.unable}, you cannot use it until one heals."
    standing: game rule
    page: "38"
    text: >-
      Harm of any kind. Every Strike falls on one Ability. With {strikes.unable} on it, the character
      is Unable: that Ability is closed to them until a Strike is removed.
    numbers: {unable: 3}
    related: [abilities, consequences]
  - id: try-again
    name: Try Again
    in_a_line: "After a failure you may Try Again with another Ability, for a price."
    standing: game rule
    page: "38"
    text: >-
      When the marks are made, you can ask for another attempt. The Director names a negative
      Consequence as its price. Then the Test starts over, with the same Intent and an Ability that
      you have not tried yet.
    related: [consequences]

  - id: insights-last
    name: Insights keep
    standing: our ruling
    text: Each PC has their own, Class by Class, and they stay until they are spent.
    related: [insights]
  - id: charm-limits
    name: Limits of the Charm
    standing: our ruling
    text: >-
      It is optional, works once in a Test, and can lift a die past its highest face. The Insights
      are gone even if you still fail, and that failure earns one as usual. Once the dice are seen, it
      is offered only if it could change the result.
    related: [charm]
  - id: strikes-are-chosen
    name: No Strike is automatic
    standing: our ruling
    text: >-
      The Director may give none or several, even after a success, and picks the Ability. The one
      just used is the likely choice.
    related: [strikes, strikes-and-insights]
  - id: being-unable
    name: Being Unable
    standing: our ruling
    text: >-
      Strikes are counted Ability by Ability, cost nothing until the last, and stop there. {practice}
      can stand in only for a truly different Action. A PC who is Unable in everything makes no Tests,
      and is still part of the story.
    related: [strikes]
  - id: when-to-try-again
    name: When you can Try Again
    standing: our ruling
    text: >-
      Only after a failure or a tie, and the Director may refuse if the Intent has become impossible.
      No Ability is used twice in the whole chain. The price is paid first, so if it closes your last
      Ability the failure stands; you may withdraw before that. Strikes that have landed can no
      longer be Avoided.
    related: [try-again]
  - id: what-a-retry-changes
    name: What changes on another try
    standing: our ruling
    text: >-
      The Action, difficulty, Trait and helpers may all change, while the Intent and its Class stay.
      Each failure earns an Insight that the next try can use. Success in the end refunds nothing.
    related: [try-again]

  - id: charm-on-legendary
    name: The Charm and the Legendary Die
    standing: house rule
    text: Whether the +{charm.bonus} can also raise a low face of the {legendary-die}.
    choices:
      - {id: ability-only, text: The Charm raises only the Ability die}
      - {id: either-die, text: The Charm can raise the Legendary Die too}
    related: [charm, legendary-die]
  - id: charm-timing
    name: When the Charm is decided
    standing: house rule
    text: The reference sheet can be read either way. Deciding blind makes it a gamble.
    choices:
      - {id: seen, text: Decide on the Charm after seeing the dice}
      - {id: blind, text: Decide on the Charm before the dice are thrown}
    related: [charm]
  - id: recovery
    name: Recovering from Strikes
    standing: house rule
    text: The Director can always remove a Strike when the story allows. An {interlude} may heal more.
    choices:
      - {id: story, text: Strikes heal only when the story allows}
      - {id: one, text: Each PC heals one Strike at every Interlude}
      - {id: all, text: All Strikes heal at every Interlude}
    related: [strikes, interlude]
