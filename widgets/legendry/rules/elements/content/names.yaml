names: [
  Amaru, Anzu, Bao, Batu, Chiyo, Daiki, Dawa, Dorje, Emi, Enlai, Farah, Fen, Goro, Hana, Haru, Ilan,
  Isamu, Jia, Jun, Kaito, Kalsang, Kavi, Kiri, Lan, Lhamo, Manu, Malai, Minh, Miyu, Nari, Nima, Noa,
  Okan, Oyuna, Pema, Qiao, Rei, Rinchen, Sabin, Sana, Seo, Shen, Sora, Sumi, Tashi, Temur, Thuy,
  Toma, Ume, Usha, Vanh, Wei, Xiu, Yara, Yeong, Yori, Yun, Zhen, Zola, Zumi,
]
