# Which drawing goes with each of our own names, in English.
cover: highfold
by_name:
  "The Winter Guest": {drawn: highfold}
  "The axe at the door": {drawn: highfold}
  "Her Worship the Goat": {drawn: little-pother}
  "The coach is early": {drawn: little-pother}
  "Tam": {drawn: tam-herder}
  "Mother Aud": {drawn: aud}
  "Envoy Castellane": {drawn: castellane}
  "Mr Tibbs": {drawn: tibbs}
  "Young Amos": {drawn: amos}
  "Dame Hortense": {drawn: hortense}
  "Captain Bunce": {drawn: bunce}
  "Doctor Quill": {drawn: quill}
  "Inspector Vane": {drawn: vane}
  "Mayor Clover": {drawn: mayor-clover}
  "Alderman Grubb": {drawn: grubb}
  "The Queen": {drawn: queen}
  "Ysolde": {drawn: ysolde}
  "Wren": {drawn: wren}
  "Anselm": {drawn: anselm}
  "Marit": {drawn: marit}
  "Gudrun": {drawn: gudrun}
  "Col": {drawn: col}
  "Osric": {drawn: osric}
  "Ilka": {drawn: ilka}
  "Perrin": {drawn: perrin}
  "Sabeth": {drawn: sabeth}
  "Lucan": {drawn: lucan}
  "Garrick": {drawn: garrick}
  "Winter": {drawn: winter}
  "Pia": {drawn: pia}
  "Spring": {drawn: spring}
  "Prudence": {drawn: prudence}
  "Odile": {drawn: odile}
  "Dob": {drawn: dob}
  "Hettie": {drawn: hettie}
  "Eleven sacks": {motif: farm, mood: frost, weather: snow}
  "A gift from the valley": {motif: road, mood: frost, land: peaks}
  "The girl under the ice": {motif: lake, mood: frost, weather: snow}
  "The guest's gift": {drawn: highfold, mood: dawn}
  "Another knock": {drawn: highfold, mood: night}
  "The moot": {motif: hall, mood: frost}
  "Luncheon for two": {motif: inn, mood: noon}
  "The medal": {drawn: little-pother, mood: dusk}
  "One more coach": {motif: road, mood: dawn}
