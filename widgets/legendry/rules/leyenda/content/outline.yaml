id: your-own
name: A legend of our own
introduction: Far from any road there is a town that has always done things one way. This year, that way stops working.
community: The town
principles: [We look after our own, A promise outlives whoever made it]
premise: How much can a people change and still be themselves?
backgrounds:
  - id: outline-local
    name: Born here
    about: You know every door, and what is said behind it.
    names: [Ash, Bryn, Corin]
    origins: [Raised by the whole street, Last of a family that once mattered, Left once and came back changed]
    traits: [Never forgets a face or a debt, Animals do as I ask, What I mend never breaks again]
    drives: [Keep things as they were, Be the one they thank, Find out who began all this]
    bonds: [We grew up under one roof, You know what I did, I still owe you a favour]
