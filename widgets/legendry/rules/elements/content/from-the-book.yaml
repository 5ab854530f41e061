# What a playbook from the book starts as: examples to type over, and no list of its own.
id: from-the-book
name: From the book
introduction: Read out the opening words of your playbook in the book.
names: [Jun]
looks: [[travel-worn], [plain clothes]]
chakras: [loyal, impatient]
gear: [[a walking staff]]
stats: [{natural: 0, hot: 0, solid: 0, keen: 0, fluid: 0}]
fortune: 2
by_hand: true
backstory:
  - {kind: oath, text: "Does your Backstory give you an Oath? To whom?", example: I will stand by you., repeats: true}
  - {kind: respects, text: "Does it say that you Respect someone?", repeats: true}
  - {kind: respected, text: "Does it say that someone Respects you?", repeats: true}
improvements:
  - {id: stat, kind: stat, text: Raise a stat by one, repeats: true}
  - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one, repeats: true}
  - {id: move, kind: move, text: Learn a move, repeats: true}
  - {id: other, kind: other, text: Something else from your playbook's list, repeats: true}
