# Roger Firth designed this game in 1999, as a way to compare adventure systems. The prose is ours.
title: Cloak of Darkness
author: Parlor, from a design by Roger Firth
intro: >-
  The rain has followed you down three streets, and the opera house is the first open door in any of
  them. You step in, dripping. For a night with a performance, it is very quiet.

counters:
  disturbance: { max: 2 }

rooms:
  foyer:
    name: Foyer of the Opera House
    description: >-
      Chandeliers burn over an acre of red carpet, all for nobody. Doorways lead south to the bar and
      west to the cloakroom. The street is to the north.
    scenery:
      chandeliers, lights: Every candle is lit. Somebody was expecting a crowd.
      red carpet, floor: Yours are the only wet footprints on it.
      doorways, doors: The bar is south, and the cloakroom west.
      street, rain: The rain is coming down harder than ever.
    exits:
      north: { say: You have only just got out of that rain. }
      south: bar
      west: cloakroom
  cloakroom:
    description: >-
      Rows of screw holes show where the hooks used to be. One small brass hook is left. The foyer is
      back to the east.
    scenery:
      screw holes, rows, walls: Two to a hook, and very neat.
    exits:
      east: foyer
  bar:
    name: Foyer Bar
    description: >-
      After the splendour of the foyer, to the north, this is a bare little room with nothing to drink
      in it. Someone has written a message in the sawdust on the floor.
    dark: { has: cloak }
    exits:
      north: foyer

things:
  cloak:
    name: black velvet cloak
    words: [dark, wet]
    is: [worn]
    description: >-
      Fine velvet, beaded with rain. It is so black that the light near it seems to fall in and not
      come out.
  hook:
    name: small brass hook
    words: [peg, hooks]
    in: cloakroom
    is: [scenery, supporter]
    description:
      - if: { in: { cloak: hook } }
        say: It is doing its job at last.
        else: It is screwed to the wall, with nothing hanging on it.
  message:
    name: scrawled message
    words: [sawdust, floor, writing]
    in: bar
    is: [scenery]

verbs:
  hang up:
    { phrases: [hang up THING, hang THING up], say: You will have to say what to hang it on. }

points:
  hang up the cloak: 1

rules:
  - instead: go
    except: go north
    if: { at: bar, dark: true }
    say: You blunder about in the dark, and something soft scuffs under your feet.
    add: { disturbance: 2 }
  - instead: anything
    except: [go, look, inventory]
    if: { at: bar, dark: true }
    say: In this darkness you might disturb something. In fact, you think you just did.
    add: { disturbance: 1 }

  - instead: drop cloak
    if: { has: cloak }
    unless: { at: cloakroom }
    say: This is no place to leave a good cloak lying about.
  - after: put cloak on hook
    score: hang up the cloak
  - instead: hang up cloak
    if: { at: cloakroom, has: cloak }
    say: You hang the cloak on the hook.
    move: { cloak: hook }
    score: hang up the cloak

  - instead: examine message
    if: { count: { disturbance: { max: 1 } } }
    say: 'The letters are clear and careful. They say: "You have won."'
    score: 1
    end: won
  - instead: examine message
    say: 'Someone has trampled all over it. You can just make out: "You have lost."'
    end: lost
