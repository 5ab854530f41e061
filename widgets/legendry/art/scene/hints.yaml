# Hints steer a scene without naming a part. The words that call for each are in ../vocabulary/.
warm:
  avoids: {mood: [frost, storm, ember], weather: [snow]}
arid:
  leans: {mood: [noon, dusk], land: [mesas, plain], weather: [clear]}
gloomy:
  leans: {mood: [storm, night]}
decayed:
  leans: {mood: [storm, dusk, night]}
  avoids: {weather: [petals, sparks]}
