id: elements
name: Legend of the Elements
gm: MC
kind: Martial-arts adventure
blurb: Say what you do, roll two dice, and live with your promises.
ready_made: "The Stolen Monsoon: four friends, one night, and a rain spirit in a jar."
credit: Legend of the Elements is © 2016 Max Hervieux.
components: [Roller]
