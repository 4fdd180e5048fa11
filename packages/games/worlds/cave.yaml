title: The Cave
rooms:
  cave mouth:
    description: Daylight stops a few steps in. A passage leads north.
    scenery:
      daylight: It lies on the floor like a mat.
      passage, steps: It is just high enough.
    exits:
      north: cavern
  cavern:
    description: Water drips from a roof too high to see. The way out is south.
    scenery:
      water, roof, drips: A drop finds the back of your neck.
    exits:
      south: cave mouth
things:
  crystal:
    in: cavern
    description: It is as long as your finger, and perfectly clear.
rules:
  - after: go south
    if: { has: crystal }
    say: In the daylight, the crystal throws a rainbow across the rock.
    end: won
