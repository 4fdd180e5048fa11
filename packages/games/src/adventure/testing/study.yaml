title: The Study
flags: [asked]
counters:
  oil: { max: 2, start: 2 }
rooms:
  study:
    description: Panelled walls. There is a niche in one of them.
    exits:
      north: { to: hall, door: oak door }
      down: cellar
      northeast: { say: That is the window. }
  hall:
    exits:
      south: { to: study, door: oak door }
      east: { to: vault, door: iron gate }
  vault:
    exits:
      west: { to: hall, door: iron gate }
  cellar:
    dark: true
    exits: { up: study }
things:
  oak door: {}
  iron gate: { is: [locked], key: brass key }
  lamp: { name: brass lamp, words: [lantern], in: study, is: [light, off] }
  brass key: { in: study }
  rope: { in: study }
  hat: { is: [worn] }
  scarf: { in: study, is: [wearable] }
  desk: { in: study, is: [supporter, fixed] }
  apple: { on: desk, is: [edible] }
  box: { in: study, is: [container, closed, fixed] }
  gem: { in: box }
  coin one: { name: gold coin, in: box }
  coin two: { name: gold coin, in: box }
  niche: { in: study, is: [scenery, container] }
  troll:
    in: study
    is: [man]
    replies: { ask: The troll shrugs. }
    topics:
      - { about: [bridge, old river], say: He misses it., set: asked }
      - { about: [toll], if: { flag: asked }, say: One coin. }
  key: { in: hall }
  key ring: { in: hall }
  red book: { in: hall, writing: Roses. }
  blue book: { in: hall }
  hot pie: { in: hall, is: [edible] }
  sword: { in: cellar }
rules:
  - { instead: take hot pie, say: It is too hot to hold. }
  - { instead: give coin one to troll, say: He pockets it., remove: coin one, score: 1 }
  - { instead: switch on lamp, if: { count: { oil: 0 } }, say: It has no oil. }
  - { instead: say open sesame, say: The walls part., end: won }
  - { instead: jump, if: { chance: 50 }, say: You reach the ceiling. }
  - { instead: attack troll, say: He hits back., end: lost }
  - { every: turn, if: { on: lamp, count: { oil: 0 } }, say: The lamp goes out., switch-off: lamp }
  - { every: turn, if: { on: lamp }, add: { oil: -1 } }
hints:
  - unless: { flag: asked }
    nudges: [Somebody here looks homesick., Ask the troll about the bridge.]
