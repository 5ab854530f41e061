id: chi-and-improvement
name: Chi and Improvement
text: Setbacks and kept promises fill you with Chi. Spend it to turn a roll, or save it to grow.
entries:
  - id: chi
    name: Chi
    in_a_line: "Chi is points to spend: on a better roll now, or on improving your hero later."
    standing: game rule
    page: "18"
    text: >-
      You earn {chi.for_miss} Chi for a roll of {miss}, {chi.for_kept_oath} for keeping an Oath, and
      {chi.for_chakra} when a Chakra causes trouble. Certain playbook moves grant it too. It buys
      better results and Improvements.
    numbers: {for_miss: 1, for_kept_oath: 1, for_chakra: 1, for_promise: 1}
    related: [tag-upgrade, improvement, chakras, fulfil-oath]
  - id: chakras
    name: Chakras
    in_a_line: "Chakras are your hero's personality. When one gets you or a friend in trouble, earn {chi.for_chakra} {chi}."
    standing: game rule
    page: "18"
    text: >-
      Each character has {chakras.count} Chakras, traits of personality. Play one out so that it
      makes trouble, for you or for another player's character, and you earn {chi}.
    numbers: {count: 2}
  - id: tag-upgrade
    name: Upgrading with Chi
    in_a_line: "Use a Tag and pay {tag-upgrade.cost} {chi} to turn a miss into {partial}, or {partial} into {full}."
    standing: game rule
    page: "18"
    text: >-
      If your move made use of a Tag on your target, or an Environment Tag that matters here, you can
      look at the dice and then hand the MC {tag-upgrade.cost} {chi}. The result climbs one tier:
      {miss} becomes {partial}, and {partial} becomes {full}.
    numbers: {cost: 1}
    related: [tags, environment-tags, mc-chi]
  - id: improvement
    name: Improvement
    in_a_line: "Save up {improvement.cost} {chi}, and it buys an Improvement from your playbook."
    standing: game rule
    page: "21"
    text: For {improvement.cost} {chi}, take one of the Improvements that your playbook lists.
    numbers: {cost: 5}
  - id: mc-chi
    name: The MC's Chi
    in_a_line: "A Plot is a villain's secret plan. The {chi} that you pay for better rolls brings it closer."
    standing: game rule
    page: "96"
    text: >-
      Chi paid for upgrades collects in the MC's pool, and the MC spends it to advance the villains'
      Plots. A better roll today feeds tomorrow's danger.

  - id: two-upgrades
    name: Chi and Respect on one roll
    standing: house rule
    text: The rules give two ways to climb a tier, and do not say whether they combine.
    choices:
      - {id: both, text: Chi and Respect can each upgrade the same roll}
      - {id: one, text: A roll can be upgraded only once}
    related: [tag-upgrade, respect-upgrade]
  - id: chi-after-upgrade
    name: Chi for an upgraded miss
    standing: house rule
    text: >-
      The roll was a miss, but the result is not. If it still earns Chi, a player holding one can undo
      every miss that a Tag helps with, feeding the MC each time.
    choices:
      - {id: kept, text: A miss earns its Chi even when upgraded}
      - {id: lost, text: An upgraded miss earns no Chi}
    related: [tag-upgrade, miss]
  - id: upgrade-limits
    name: Limits of an upgrade
    standing: our ruling
    text: >-
      Chi upgrades a roll once, however many Tags apply, and only your own roll. It changes the tier,
      not the number, and there is nothing above the top tier. The Chi always goes to the MC, even
      against another player.
    related: [tag-upgrade]
  - id: usable-tags
    name: Which Tags you can use
    standing: our ruling
    text: >-
      Pick the Tag after rolling. It must have been there already and have played a part. Your own
      Tags never count; with no target, only the place's do; a Help can also use those of the
      helped roll's target. The Tag stays afterwards.
    related: [tag-upgrade]
  - id: when-chi-arrives
    name: When a miss pays
    standing: our ruling
    text: The Chi arrives once you keep the result, so it cannot upgrade that same roll. A missed Help or broken Oath earns it too.
    related: [chi, miss]
  - id: keeping-chi
    name: Keeping Chi
    standing: our ruling
    text: Everyone, the MC included, starts with none. It has no ceiling, never drops below zero, and lasts between sessions.
    related: [chi]
  - id: chakra-claims
    name: Claiming for a Chakra
    standing: our ruling
    text: Each incident pays once, to the Chakra's owner, if the MC agrees.
    related: [chakras]
  - id: when-to-improve
    name: When to improve
    standing: our ruling
    text: Whenever you like, except in the middle of your own roll. This Chi does not go to the MC.
    related: [improvement]
  - id: plot-prices
    name: What a Plot costs
    standing: our ruling
    text: The MC decides how much Chi each step takes. Players see the pool fall, but not what it bought.
    related: [mc-chi]
