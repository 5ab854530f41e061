# Small words, English then Spanish, without accents. The Spanish is model-translated.
articles: a an the el la los las un una unos unas
possessives: his her their its my your our su sus mi mis tu tus nuestro nuestra
# These end the opening phrase, which says what a thing is.
links: >-
  of in on at by to for from with without under over above below beneath beyond behind beside
  near outside inside across through between among who whose that which where like has had
  de del en con sin por para bajo sobre tras entre junto cerca hacia desde ante al que quien
  donde como tiene
being: is was s just only es era solo
denials: no not without never nor sin ni nunca
# "él" is "he", but "el" is only "the". "uña" is a claw and "peña" a crag.
accented: él uña peña
