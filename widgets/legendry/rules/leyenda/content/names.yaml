names: [
  Adela, Aldo, Anselm, Asta, Berit, Bram, Brida, Casimir, Corin, Dagny, Duna, Edda, Elio, Emeric,
  Fenna, Florian, Gala, Gisli, Hale, Hedda, Ida, Inigo, Ivo, Jorun, Juna, Kaspar, Leif, Linnea, Lorcan,
  Maren, Mateo, Mirela, Nadir, Nerea, Odile, Olek, Orla, Osric, Petra, Quim, Rafa, Runa, Sabela, Sefa,
  Silas, Sunniva, Tadeo, Tilde, Tova, Ulla, Unai, Vera, Vidar, Wilma, Xoan, Yago, Yrsa, Zaida, Zeno,
  Zora,
]
