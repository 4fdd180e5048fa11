title: The Manor
author: Parlor
intro: "You have come about the café’s keys: all of them."
start: hall
carry: 4
rooms:
  old well of souls:
    dark: true
    scenery:
      walls: Wet.
    exits:
      up: hall
  hall:
    description:
      - You have {coins} coins.
      - if: { visited: old well of souls }
        say: You are dripping.
        else: You are dry.
    scenery:
      portrait, old picture: It frowns.
      walls: Panelled.
    exits:
      down: { to: old well of souls, if: { has: rope }, else: It is too far. }
      n: { to: study, door: oak door }
      west: { say: Not in this weather. }
    replies:
      listen, touch walls: A clock ticks.
  study:
    name: The Colonel's Study
    dark: { off: lamp }
    exits:
      south: { to: hall, door: oak door }
things:
  rope: { in: chest, words: [coil, hemp rope] }
  chest: { in: hall, is: [container, closed, fixed] }
  oak door: { is: locked, key: key }
  key: { name: An Iron Key, in: butler }
  lamp: { in: player, is: [light, off, kept], writing: Made in Leeds., notice: A lamp. }
  boots: { is: [worn, plural] }
  sky: { in: [hall, study], is: scenery, article: the }
  butler:
    name: Mr Hobbs
    in: hall
    is: [man, proper]
    replies:
      give, push: He declines.
    topics:
      - { about: [the Weather, rain], say: Wet., once: true, if: { chance: 50, flag: rung } }
      - { about: will, secret: true, say: Hush., score: gossip }
flags: [rung]
counters:
  coins: { max: 9, start: 2 }
timers:
  fuse: { turns: 3, running: true, repeats: true, say: Bang!, end: blown up }
points:
  gossip: 2
endings:
  blown up: { result: lost, say: That was that. }
verbs:
  push: { phrases: nudge THING }
  tie: { phrases: [tie/fasten THING to THING], held: THING, say: It slips. }
rules:
  - after: say xyzzy
    set: rung
    score: 5
    end: won
  - every: turn
    unless: { running: fuse }
    start: fuse
hints:
  - { unless: { flag: rung }, nudges: [Speak., Say xyzzy.] }
