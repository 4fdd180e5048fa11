# A world to start from. Change anything, and play it again to see what happens.
# Lines that begin with # are notes. Indent with spaces, and keep things that belong together in line.
title: The Lost Kite
author: Your Name
intro: The wind has taken your kite over the garden wall.

# The player starts in the first room. An exit goes one way, so write the way back too.
rooms:
  lane:
    description: A high wall runs along the lane. There is a gate in it, to the north.
    # Scenery can be looked at, and nothing more. Give each piece all the names it might be called by.
    scenery:
      wall, bricks: It is far too high to climb.
    exits:
      north: { to: garden, door: gate }
  garden:
    description: An apple tree stands in the long grass. The gate is south, and a shed is east.
    scenery:
      long grass: Nobody has cut it this year.
    exits:
      south: { to: lane, door: gate }
      east: shed
  shed:
    description: It smells of paint and old sacks. The garden is west.
    exits:
      west: garden

# "in" says where a thing starts. "is" lists its traits, such as fixed, container, wearable or light.
things:
  flowerpot:
    in: lane
    is: [container, fixed]
  rusty key:
    in: flowerpot
  gate:
    is: [locked]
    key: rusty key
  apple tree:
    in: garden
    is: [scenery]
    words: [branches]
    # Text can change with the game.
    description:
      - It is old and crooked.
      - if: { in: { kite: nowhere } }
        say: Your kite is caught in its branches, just out of reach.
    replies:
      climb: The lowest branch is too high. Perhaps you could poke the tree with something.
  rake:
    in: shed
    description: It is longer than you are.
  # With no "in", a thing is nowhere until a rule moves it.
  kite:
    name: red kite

# Taking, dropping, opening and the like work by themselves. Add any other verbs here.
verbs:
  poke:
    phrases: [poke/prod THING with OTHER, poke/prod THING]
    say: Nothing comes of it.

# A rule happens instead of a command, or after it. Its effects happen in the order written.
rules:
  - instead: [poke apple tree, use rake]
    if: { at: garden, has: rake, in: { kite: nowhere } }
    say: You reach up with the rake, and the kite comes sailing down.
    move: { kite: here }
    score: 5
  - after: take kite
    score: 5
    end: home

endings:
  home:
    { result: won, say: It is not even torn. You run all the way home with it flying behind you. }
