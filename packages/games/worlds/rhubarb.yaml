# The map, with north at the top. The gallery is over the boiler house.
#
#   stall --- far end
#                |
#            long shed
#                |
#           packing shed  paddock
#                |       /
# kitchen ---- yard --- cart shed            baths    boiler house
#                |                             |     /
#            farm gate - pit row - bridge - pit yard - turntable - tunnel mouth
#                |          |        |         |          |            |
#            hill road  institute allotments office    stables    long straight
#                                    |                                  \
#                               pigeon loft                           five ways
#                                                                        |
# The pantry is west of the kitchen, and the front room south of it.    halt

title: The Rhubarb Special
author: Parlor
intro: >-
  Yorkshire, January 1963. It has snowed for nine days, and you have been sent to help your gran,
  who grows rhubarb in the dark and has sprained her ankle. She did it crossing the yard at three in
  the morning. She has not said why.

  "Right," says Gran. "The Rhubarb Special comes through the halt tonight, and my crop's going to
  London on it. You'll want the shed key, which I dropped when I fell, and the lantern, which the
  goose has got. Pick everything that's pink. And stop away from the far end."

  (TALK TO people, ASK them ABOUT things, and EXAMINE whatever you like. The train is running late,
  so take your time. Type HINT if you are stuck.)

flags:
  [
    candled,
    pulled,
    found,
    confessed,
    planned,
    greased,
    harnessed,
    hooded,
    underway,
    fallen,
    reddened,
    morning,
    paid,
  ]

counters:
  bearing: { max: 3 } # The tub points west, south, east, then north.
  urgings: { max: 2 }

rooms:
  # The farm
  kitchen:
    description: >-
      Gran sits by the range with her foot on a stool, running the farm by voice. A wireless mutters
      on the dresser, under a calendar. The pantry is west, the front room south and the yard east.
    exits:
      east: yard
      west: pantry
      south: front room
      up: { say: "Bed is for afterwards." }
    scenery:
      foot, ankle, bandage: It is the size and colour of a turnip, and shines with goose grease.
      stool: It has three legs, which Gran says is two more than she has.
      wireless, radio: >-
        A calm man in London is reading out a list of roads. It would be quicker to read the ones
        that are open.
      dresser, plates: It holds six plates for best, and has never been told that best has come.
      calendar: >-
        Tomorrow has a hard black ring round it. Inside the ring Gran has written "8 o'clock. £12."
    replies:
      listen: >-
        "...and more snow is expected," says the wireless, sounding pleased.
      smell: Coal, toast and goose grease.
      sit: >-
        "You can sit when you're seventy," says Gran. "I'm not enjoying it."
      switch on wireless: It is on. It has been on since the snow began.
      switch off wireless: >-
        "Leave him be," says Gran. "He's company."
      brew: >-
        "Tea's for when it's done," says Gran. "But the kettle's hot, if you can think of a use for
        it."
      sing: >-
        "Save it for chapel," says Gran, but her good foot keeps time.

  pantry:
    description: >-
      The shelves are mostly jam. There is a tin marked CANDLES, a tin marked BUTTONS and a tin
      marked SAGO, and under them a sack that was full of carrots on Sunday. The kitchen is east.
    exits:
      east: kitchen
    scenery:
      shelves, shelf: Grandad put them up. Anything round ends up at the left.
      jam, jars: >-
        Rhubarb, rhubarb and ginger, rhubarb and orange, and one small jar of strawberry, hidden at
        the back.
      sack, carrots, carrot: >-
        Empty. That is twenty pounds of carrots in four days, and you have not been served one.
    replies:
      take jam: Gran knows the level in every jar.
      eat jam: Gran knows the level in every jar.
      search sack: One wisp of carrot top.

  front room:
    description: >-
      This room is kept for Christmas and funerals, and is cold enough for either. A photograph
      hangs over the piano, and Grandad's chair faces the window. The kitchen is north.
    exits:
      north: kitchen
    scenery:
      photograph, photo, picture, grandad: >-
        Grandad, black with coal, is laughing because a small grey pony has its whole nose in his
        snap tin. A thin man holds the halter. Underneath it says "Me, Witold and Bishop, after my
        mints again."
      chair: Nobody has sat in it for two years. Gran still plumps the cushion.
      cushion: Plump.
      window, frost: There is frost on both sides of it.
    replies:
      sit: Not in that chair.

  yard:
    description:
      - >-
        Snow lies up to the sills, with paths dug through it like trenches. A sheet of ice has
        spread from the pump.
      - >-
        The kitchen is west, the packing shed north and the cart shed east; other paths go northeast
        to the paddock and south to the gate.
    exits:
      west: kitchen
      north: { to: packing shed, door: green door }
      east: cart shed
      northeast: paddock
      south: farm gate
    scenery:
      pump, handle: Frozen in the middle of a drip. On other mornings Gran thaws it with the kettle.
      paths, path, trenches, sills: >-
        The path to the packing shed is trodden much harder than the rest. Somebody has spilled oats
        along it.
      oats: Gran does not like porridge, and the goose does not get treats.
    replies:
      push pump: The handle is frozen solid.
      pull pump: The handle is frozen solid.
      use pump: The handle is frozen solid.

  cart shed:
    description:
      - if: { flag: harnessed }
        say: Mr. Sobol has got the sledge out, and left the goose in charge of the straw.
        else: >-
          There has been no cart here for years, only a long sledge and a heap of straw. Both belong
          to the goose.
      - The yard is west.
    exits:
      west: yard
    scenery:
      sledge, sled, runners: >-
        It would carry the whole crop, if you had anything stronger than yourself to pull it.
      straw, heap, nest: There was a good deal more of it last week.
    replies:
      take sledge: You can just shift it empty. It needs something with four legs.
      pull sledge: You can just shift it empty. It needs something with four legs.

  paddock:
    description:
      - if: { flag: morning }
        say: >-
          The sun is coming up behind the apple tree, and the whole field is pink. Gran has had
          herself carried out on a kitchen chair, and Miss Tranter stands by the fence with her
          ledger. Mr. Sobol is holding Bishop, who is still in his collar and is looking at the sky
          a little at a time.
        else: >-
          Half an acre of clean snow, with an apple tree in the middle. The fence has just been
          mended, and a new bucket hangs on it, though Gran has nothing to keep in but a goose. The
          yard is southwest.
    exits:
      southwest:
        to: yard
        unless: { flag: morning }
        else: Breakfast can wait. You would not miss this for anything.
    scenery:
      apple tree, tree, branch: An old one, with a low branch just right for scratching a back on.
      fence, rails: The nails are bright, and all bent the same way. This is Gran's own work.
      bucket: It still has the price on.
      field, grass, acre: There is good grass under there, waiting.
      sky, sun, moon:
        - if: { flag: morning }
          say: There is a great deal of it, and none of it needs propping up.
          else: The clouds have cleared, and the moon on the snow is almost too bright to look at.
      chair, ledger: Neither has ever been out in a field before.

  packing shed:
    description:
      - A bench runs along one wall, under a rhyme chalked on a beam.
      - { if: { not: { flag: pulled } }, say: "Twenty empty boxes stand waiting." }
      - if: { flag: pulled, not: { flag: harnessed } }
        say: Twenty boxes stand packed and tied.
      - { if: { flag: harnessed }, say: "The boxes are outside, on the sledge." }
      - The long shed is north, through a thick curtain, and the yard is south.
    exits:
      south: { to: yard, door: green door }
      north:
        to: long shed
        if: { on: lantern }
        else: >-
          It is as black as a boot in there, and every step would be on somebody's pudding. You need
          a lighted lantern.
    scenery:
      bench, wall: Worn into a dip by sixty years of elbows.
      rhyme, beam, chalk: >-
        In Grandad's capitals: "CUT IT AND IT ROTS. TUG IT AND IT SNAPS. THUMB DOWN, TWIST, AND IT
        DROPS IN YOUR LAPS." Gran has added, "Lap."
      boxes, box, crop, rhubarb:
        - Each says E. HOLROYD, FINEST FORCED, COVENT GARDEN.
        - if: { flag: pulled }
          say: Together they weigh about four times what you do.
      curtain: Three blankets, sewn together. Daylight would turn the crop green and sour.
    replies:
      take boxes: They can stay in the warm until there is something to carry them.
      open curtain: You can slip through it, to the north.

  long shed:
    dark: true
    description:
      - It is warm in here, and so low that you can touch the roof.
      - if: { flag: pulled }
        say: The beds are down to their knobbly roots, and already thinking about more.
        else: >-
          Rhubarb stands in beds on both sides, thousands of pink sticks with crumpled yellow
          leaves, growing so fast that you can hear it.
      - A plank runs north to the far end and south to the packing shed.
    exits:
      south: packing shed
      north:
        to: far end
        if: { flag: pulled }
        else: >-
          The rhubarb has grown right across the plank. You would have to pick your way through, and
          Gran did say to pick it.
    scenery:
      roof: Tarred, with rags pushed into every crack.
      beds, roots, soil, rhubarb: >-
        The roots spend two years outdoors, saving up. Then Gran brings them in here and lets them
        think it is spring.
      plank: One boot wide. There are oats on it.
    replies:
      listen:
        - if: { flag: pulled }
          say: Somewhere to the north, something is chewing.
          else: >-
            Creak. Tick. Pop. That is the buds bursting. It sounds like a hundred people trying to
            be quiet.
      smell: Warm earth, with something sharp in it.

  far end:
    dark: true
    description:
      - The plank ends at a little iron stove, which keeps the whole shed warm.
      - if: { flag: found }
        say: To the west the sacking is hooked back, and the long shed is south.
        else: >-
          The west wall is hung with sacking, which moves in and out, slowly, at about the height of
          your chest. The long shed is south.
    exits:
      south: long shed
      west:
        to: stall
        if: { flag: found }
        else: The sacking is in the way. It breathes on you.
    scenery:
      iron stove: It is banked up to last all night.
      plank: It stops here. The oats go on, to the west.
      oats: They lead under the sacking.
    replies:
      listen: Munch. Munch. A pause for thought. Munch.
      smell: Carrots, at second hand.

  stall:
    name: Behind the Sacking
    dark: true
    description:
      - >-
        Somebody has made a stall out of two doors and a bedstead, and filled it with straw. In it
        stands Bishop, a grey pony about as high as your shoulder.
      - if: { flag: harnessed }
        say: Mr. Sobol has opened the coal hatch, and the moonlit snow glares in.
        else: A wide coal hatch is bolted shut behind him.
      - The far end is east.
    exits:
      east: far end
    scenery:
      stall, doors, bedstead, bed: So that is where the spare bed went.
      straw: Deep, clean and stolen from a goose.
      coal hatch, hatch, bolt: >-
        It is just wide enough for a pony. It opens on the fields, and on more sky than he has seen
        in nineteen years.
    replies:
      smell: Warm pony.
      open coal hatch:
        - if: { flag: harnessed }
          say: It is open already.
          else: Not until he has somewhere to go. You would let the cold in on the rhubarb.
      go out: Not without Bishop, and he goes only for his word.

  farm gate:
    description:
      - >-
        A poster has been tied to the gate, very straight. The yard is north; the road climbs south
        towards the hill, and runs east to the village.
    exits:
      north: yard
      south: hill road
      east:
        to: pit row
        if: { flag: confessed }
        else:
          - if: { flag: found }
            say: Before you go anywhere, Gran has some explaining to do.
            else: There is nothing in the village that will get the rhubarb picked.
    scenery:
      poster, notice: >-
        "NATIONAL COAL BOARD. MISSING since Sunday, from Thorpe Pit (closed): one PONY, grey, used.
        Reward £1. Apply to Miss M. Tranter, Clerk."
      gate: It has been stuck open since Boxing Day.
      road, village: The only tracks are yours and a robin's.
      hill: >-
        Thorpe Rigg. The railway is just the other side, half a mile as the crow flies, if crows
        were flying.

  hill road:
    description: >-
      The road goes into a drift as high as a house and does not come out. Neither does the front
      half of Ackroyd's lorry, which has a note tied to its tailboard. The farm is back to the
      north.
    exits:
      north: farm gate
      south: { say: "You go in up to your ears, and come out again backwards." }
    scenery:
      drift, road: Nothing is going over this hill tonight.
      lorry, truck, tailboard, ackroyd's: This is what was going to take the rhubarb to the train.
      note: >-
        "Sorry, Edna. Gone home. Porter at the halt has gone home too, so the Special won't stop
        unless somebody shows it a red light. J. Ackroyd."
    replies:
      dig: You move about a hatful. The wind puts it back.

  # The village
  pit row:
    description: >-
      Twelve houses stand shoulder to shoulder, and five are empty since the pit shut. Some children
      have built a snowman in a miner's helmet. The Institute is south, the farm west and the bridge
      east.
    exits:
      west: farm gate
      south: institute
      east: bridge
      north: { say: "Everyone with any sense is in bed." }
    scenery:
      houses, house, doors: >-
        The end one has a card on the door: "W. SOBOL. AT THE PIGEONS." Under the W the postman has
        written, to remind himself, "Say it like a V."
      card: >-
        "W. SOBOL. AT THE PIGEONS." Under the W the postman has written, "Say it like a V."
      snowman, helmet, miner's: >-
        He has coal for eyes and nothing for a nose. There is a shortage of carrots in the district.
      institute: Red brick, with KNOWLEDGE IS POWER over the door and BINGO THURSDAYS under that.
    replies:
      knock houses: A voice asks if you know what time it is.

  institute:
    name: Miners' Institute
    description: >-
      The reading room is never locked, on principle. A silk banner covers one wall, a chess game
      has been left on the table, and the Coal Board's rule book is chained to a desk. The street is
      north.
    exits:
      north: pit row
    scenery:
      silk banner, wall, names: >-
        A miner and a pony stand in a tunnel, and the pony has one hoof raised and will not go on.
        The words are "WHEN HE STOPS, WAIT." Beneath are the names of eleven men who did, in 1951,
        and came home. The third is Grandad.
      chess game, chess, table, pieces, pawn, board: >-
        A slip of paper says "Holroyd to move." It has been there two years, and somebody dusts
        round it.
      desk, chain: The chain is to stop anyone stealing the rule book. It has never been tested.
    replies:
      play chess game: It is not your move.
      push chess game: It is not your move.

  bridge:
    name: Beck Bridge
    description:
      - >-
        A humped bridge crosses the frozen beck. Footprints go over it in every direction, all made
        by the same boots. Pit Row is west, the allotments are south, and to the east
      - if: { flag: planned }
        say: the pit gates stand open.
        else: the pit gates are chained.
    exits:
      west: pit row
      south: allotments
      east:
        to: pit yard
        if: { flag: planned }
        else: The gates are chained. Mr. Sobol would have a way in; his footprints lead south.
    scenery:
      bridge: It was built for packhorses, and makes buses nervous.
      beck, stream, ice: >-
        It used to run black. It has frozen clear for the first time anyone can remember.
      footprints, boots, prints: >-
        Somebody has walked every lane round here, night after night, stopping at each gap to call.
        The newest go south.
      pit gates, gates, chain: Iron, with THORPE PIT across the top. The wind has had the second T.

  allotments:
    description: >-
      Rows of sprouts stick out of the snow like the heads of swimmers. A window glows in the pigeon
      loft to the south, and beside the path is a board with the birds' prizes on it. The bridge is
      north.
    exits:
      north: bridge
      south: pigeon loft
    scenery:
      sprouts, rows: Frost is said to improve them. It has a long way to go.
      board, prizes, birds: >-
        "FIRST, Wanda. FIRST, Wisla. SECOND, Wanda." The man who painted it went by ear, and Mr.
        Sobol has had to change every V into a W.
      pigeon loft, window: It is made of old doors and painted in green and white stripes.
      path: Well trodden.

  pigeon loft:
    description:
      - Thirty pigeons sit in their boxes, puffed up like tea cosies, round an oil heater.
      - if: { in: { sobol: pigeon loft } }
        say: >-
          Mr. Sobol sits on a crate among them, with a sock round his throat and a slate on his
          knee.
        else: The crate where Mr. Sobol sat is lying on its side.
      - The way out is north.
    exits:
      north: allotments
    scenery:
      pigeons, pigeon, birds, boxes, wanda, wisla: >-
        Any of them could be at the halt in one minute, with about half an ounce of rhubarb.
      heater, oil heater: It is turned towards the pigeons.
      crate: E. HOLROYD, FINEST FORCED. Gran has been looking for that.
    replies:
      listen: The pigeons all agree about something.

  # The pit
  pit yard:
    description:
      - The great wheel stands still against the stars, with snow on its spokes.
      - if: { in: { sobol: pit yard } }
        say: Mr. Sobol is clearing the rails with a shovel.
      - >-
        The baths are north, the boiler house northeast and the office south. Rails run east to a
        turntable, and the bridge is west.
    exits:
      west: bridge
      north: baths
      northeast: boiler house
      south: office
      east: turntable
      down: { say: "The shaft has been capped with concrete, and a good thing too." }
    scenery:
      wheel, spokes: >-
        It let four hundred men down every morning, and nearly always brought four hundred up.
      stars, sky: More than there used to be, now that the chimney has stopped.
      rails, shovel: The rails are two feet apart, and shine where the shovel has been.

  office:
    name: Pit Office
    description: >-
      Everything here has been packed in tea chests except a desk, a telephone and Miss Tranter. She
      is writing in a ledger, in mittens. A reward form lies on the desk, as far from her as it will
      go, and the yard is north.
    exits:
      north: pit yard
    scenery:
      tea chests, chests: Ninety years of Thorpe Pit, in alphabetical order.
      desk, telephone, phone: >-
        The telephone is lined up with the edge of the desk. So is Miss Tranter.
      ledger: >-
        Upside down, you can read "Sunday. Oats, one sack: eaten by mice. Halter, one: mice."
      mittens: There are short grey hairs on them.

  baths:
    name: Pithead Baths
    description:
      - >-
        A tall tiled hall, where the men hoisted their wet clothes into the roof to dry. One rope
        still runs over a pulley to a gallery high in the east wall,
      - if: { in: { hung collar: baths } }
        say: and on its hook is a pony's collar.
        else: with an empty hook on the end.
      - A chute comes down from the gallery into a basket of towels. The yard is south.
    exits:
      south: pit yard
      up: { say: "The chute is too slippery. The stairs must be in the boiler house." }
    scenery:
      tiles, hall, wall, roof: >-
        White, up to the height that a tired man leans, and grey along that line.
      pulley, gallery: >-
        There is a winch up there. From here it would be no distance, if you were a towel.
      chute, slide: Polished steel, and wide enough for a laundry bag or you.
      clothes: The men took theirs home on the last day.
      basket, towels, towel: Deep and soft. Something dropped from a height would come to no harm.
    replies:
      sing: You sound like a whole choir. No wonder they all did it.
      climb chute: It is too slippery. The stairs to the gallery must be in the boiler house.
      enter chute: It only works in one direction.
      jump: You are short by about twenty feet.
      listen: A tap drips, then thinks better of it.

  boiler house:
    description: >-
      Two cold boilers lie side by side like whales. Iron stairs wind up between them, a long way,
      and the yard is southwest.
    exits:
      southwest: pit yard
      up: gallery
    scenery:
      boilers, boiler: Someone has chalked GERT on one and DAISY on the other, and on both, TA.
      stairs, steps: Forty-four of them. Nobody ever got down these in a hurry.
    replies:
      knock boilers: Gert is a little deeper than Daisy.
      climb stairs: They are all yours. Go UP.

  gallery:
    description: >-
      From this railed ledge you can look down into the baths. A winch is bolted to the floor, with
      a sign over it, and beside it is the mouth of the towel chute. The stairs go down.
    exits:
      down: boiler house
    scenery:
      ledge, rail, floor, baths: >-
        It is a long way down. The chute ends in a basket of towels, right under the hook.
      sign: >-
        "CATCH BROKEN. HOOK GOES BACK UP BY ITSELF." And lower down: "Lads are NOT to use the chute,
        however much quicker it is."
      stairs, steps: >-
        Down, out, across the yard and in again: it is the long way to the baths.
    replies:
      jump: Not over the rail. There is a perfectly good chute.

  turntable:
    description:
      - Four tracks meet at a round iron plate with a crank at its edge.
      - if: { in: { tub: turntable } }
        say:
          - A coal tub stands on it, pointing
          - { if: { count: { bearing: 0 } }, say: west. }
          - { if: { count: { bearing: 1 } }, say: south. }
          - { if: { count: { bearing: 2 } }, say: east. }
          - { if: { count: { bearing: 3 } }, say: north. }
      - >-
        The tracks lead west to the yard, south to the stables, east to the tunnel and north into
        the slag heap.
    exits:
      west: pit yard
      south: stables
      east: tunnel mouth
      north: { say: "That track goes ten yards into the slag heap and gives up." }
    scenery:
      tracks, track, rails: Only the eastern one goes anywhere that rhubarb would want to.
      slag heap, heap: In the snow it looks like an Alp, and knows it.

  stables:
    description: >-
      Six empty stalls have six names over them, and a row of pegs runs along the wall. Somebody has
      written on the whitewash by the last stall. The turntable is north.
    exits:
      north: turntable
    scenery:
      stalls, stall, names: >-
        KING, QUEEN, ROOK, KNIGHT, PAWN and BISHOP. The first five went to homes. Nobody wanted the
        oldest.
      pegs, peg, label, row: A label on the last peg says "Collar wet. Hung in baths to dry."
      whitewash, writing, wall: >-
        In Grandad's capitals: "TO WHOEVER DRIVES BISHOP. 1. Cover his eyes out of doors, he can't
        abide sky. 2. If he stops, he has a reason. 3. If you are lost, put your lamp out. While
        there's a light he thinks you know best. 4. Mints."
    replies:
      smell: Hay, leather and gone.

  tunnel mouth:
    description:
      - The rails curve south into the hill, through a brick arch with a grille across it.
      - if: { flag: underway }
        say: Bishop stands hitched to the tub with his ears forward, and Mr. Sobol beside him.
        else:
          - { if: { in: { tub: tunnel mouth } }, say: The tub stands ready. }
          - The turntable is west.
    exits:
      west:
        to: turntable
        unless: { flag: underway }
        else: >-
          Everything you need is here, and the train is that way: south.
      south:
        to: long straight
        door: grille
        if: { flag: underway }
        else: &alone >-
          It is half a mile of old tunnel. You are not going in without Mr. Sobol and Bishop.
    scenery:
      arch, brick, hill, tunnel: >-
        The keystone says 1871. Coal went this way to the railway, a tub at a time, until somebody
        invented the lorry.
      rails: They go in about six feet, and after that you have to take their word for it.
    replies:
      enter arch: *alone
      listen: The hill says nothing, at length.

  # Under the hill, and out. There is no way back, and nothing left behind is needed.
  long straight:
    name: The Long Straight
    dark: true
    description:
      - if: { flag: fallen }
        say: >-
          To the south, the tunnel is full of rock from floor to roof. Dust hangs in the light.
          Bishop has turned the tub onto a side track, which goes southeast through a low opening,
          and Mr. Sobol is waiting for you.
        else: >-
          The tunnel runs south, dead straight between wooden props, and the roof looks just as it
          has all the way. But Bishop has stopped, with one hoof off the ground and his ears flat.
          Mr. Sobol, behind the tub, has stopped too.
    exits:
      north: { say: "There is no room to turn the tub round." }
      southeast:
        to: five ways
        if: { flag: fallen }
        else: Bishop will not move a step, that way or any other.
    scenery:
      props, prop, roof, tunnel:
        - if: { flag: fallen }
          say: The ones over your head are sound. Bishop would have mentioned it.
          else: Twenty yards ahead, a thread of dust is running down from the roof, as fine as salt.
      rock, dust, floor, ground: You would rather not think about how much it all weighs.
      side track, track, opening: One of the old roads, from before Mr. Sobol's time.
    replies:
      listen:
        - if: { flag: fallen }
          say: One last pebble.
          else: Creak. Tick. It sounds like the rhubarb, but there is nothing growing up there.

  five ways:
    dark: true
    description: >-
      Five old roads meet here, each with its rusty rails, and you are no longer sure which you came
      in by. Mr. Sobol has looked down all of them twice. Bishop is watching your lantern politely,
      ready to go wherever it does.
    exits:
      south:
        to: halt
        if: { off: lantern }
        else: >-
          You take a few steps, and Bishop follows the light, trusting you completely. The road
          bends, and bends, and here you are again.
    scenery:
      roads, road, rails, ways: They are as alike as five socks.
    replies:
      listen:
        - if: { off: lantern }
          say: Hooves, going steadily south.
          else: Drips, from five directions.

  halt:
    name: Rigg Halt
    description: >-
      You have come out on a short white platform, with a locked hut, a notice and a signal showing
      green. Bishop and Mr. Sobol wait by the tub. Far up the line is a smudge of orange steam,
      where the Rhubarb Special is shouldering through the drifts with no idea of stopping.
    exits:
      north: { say: "Not after all that." }
    scenery:
      platform, line, rails: The plough has been through. Nobody else has.
      hut, door: The porter has gone home, and taken his red lamp with him.
      notice: >-
        "TRAINS STOP BY REQUEST. By day, raise the arm. By night, wave a red light."
      signal, lever: Green, frozen and thirty feet up.
      train, special, steam, engine, smudge, drifts: Twelve vans and an engine, getting bigger.
    replies:
      listen: Chuff. A long struggle. Chuff.
      wait: >-
        The train gains a few yards on the snow. There is still time, but it will not stop by
        itself.

things:
  # People
  gran:
    name: Gran
    words: [grandma, granny, grandmother, edna, holroyd]
    in: kitchen
    is: [woman, proper, scenery]
    description:
      - if: { flag: confessed }
        say: Five feet tall and a horse thief. She looks better for having told somebody.
        else: Five feet tall, and every inch in charge. There is a piece of straw in her hair.
    replies:
      ask: >-
        "I've no opinion on that," says Gran, and looks as surprised as you are.
      give: >-
        "I've nowhere to put it. I'm all foot."
      show: >-
        "Very nice," says Gran. "Is it helping?"
      hug: >-
        "Give over," says Gran, not letting go.
      touch: She pats you back, twice, like a loaf.
      attack: The goose tried that once.
    topics:
      - about: [pony, bishop, horse, far end, sacking, stall, carrots, oats, straw, poster]
        if: { flag: found, not: { flag: confessed } }
        set: confessed
        say: &confession >-
          Gran looks at the range for a while.

          "That's Bishop. He was your grandad's, down the pit, nineteen years. He once stopped dead
          and wouldn't budge, and the roof came in where they'd have been. I had ten more years of
          your grandad off that pony. And when the pit shut, the Board put him down for the dog-meat
          man. Twelve pounds, eight o'clock tomorrow. So I've borrowed him until I can buy him, and
          that's what the rhubarb's for."

          "...and the road over Thorpe Rigg," says the wireless, "is now closed."

          You have never seen Gran not know what to do. It lasts about four seconds. "Vitold Sobol,"
          she says. "He kept the ponies, and he knows that hill from underneath. Try his pigeon
          loft, east through the village. He'll want proof, so take him the tally off Bishop's
          halter. You may open your grandad's tin."
        score: confession
      - about: [bishop, pony, horse]
        if: { flag: confessed }
        say:
          - if: { flag: morning }
            say: >-
              "He's done with work," says Gran. "Get that collar off him, once he's paid for."
            else: >-
              "He'll do anything for a mint. And he's never got used to sky. I had to bring him up
              the lane with my pinny over his eyes."
      - about:
          [far end, pony, bishop, horse, carrots, oats, straw, poster, paddock, fence, calendar]
        unless: { flag: confessed }
        say: >-
          "Mice," says Gran, looking you straight in the eye.
      - about: [key, shed, ice, kettle, pump]
        unless: { flag: pulled }
        say: >-
          "It went down by the pump, same as I did. It'll be froze in by now. There's not much a hot
          kettle won't shift."
      - about: [goose, alderman, hat]
        say: >-
          "Alderman? He's frightened of nothing on this earth but me. And he's that short-sighted,
          it's only the chapel hat he goes by."
      - about: [lantern, candle, candles, light, tins, sago, matches]
        unless: { on: lantern }
        say: >-
          "Candles are in the tin nobody would ever open. Put one in the lantern and light it here,
          at the range. No electric in my shed. It wakes the rhubarb."
      - about: [rhubarb, crop, picking]
        say:
          - if: { flag: pulled }
            say: >-
              "Twenty boxes? And none snapped?" She sniffs. "You've your grandad's thumbs."
            else: >-
              "Keep it warm and keep it dark, and it goes looking for the sun. That's what makes it
              sweet. Don't tug it, mind. Twist."
      - about: [grease, goose grease, jar, turntable, crank, rust, oil]
        if: { flag: planned, in: { grease: gran } }
        move: { grease: player }
        say: >-
          "Chests, boots, ankles and machinery," says Gran, and digs a jar of goose grease out from
          behind her cushion. "Don't let Alderman see. It's his aunt."
      - about: [ankle, foot, grease]
        say:
          - if: { flag: confessed }
            say: >-
              "You try crossing that yard with a bucket in each hand. I've put goose grease on it.
              It'll free anything that's seized."
            else: >-
              "I was looking at the weather. It's had goose grease on, and that cures anything
              that's seized up."
      - about: [grandad, grandfather, photograph, tin, mints]
        say: >-
          "Forty years down the pit, and he came home and grew things in the dark. I said, you might
          try tomatoes." She straightens her sleeve. "He always had mints in his snap tin, and he
          never liked them."
      - about: [sobol, witold, vitold, wio, word, polish]
        if: { flag: confessed }
        say:
          - if: { flag: morning }
            say: >-
              "He says I'm a criminal, and he's coming to tea on Sunday."
            else: >-
              "Came from Poland after the war. Spells himself Witold and says himself Vitold; all
              his W's are V's. I daren't tell him I'd got Bishop. He's a face like a shop window."
      - about: [tranter, clerk, coal board, board, rules]
        if: { flag: confessed }
        say: >-
          "Muriel Tranter has never broken a rule in her life. She's never needed to. She knows them
          all." Gran considers. "Funny, that stable being left unlocked."
      - about: [train, special, london, halt, lorry, road]
        say:
          - if: { flag: morning }
            say: >-
              "Stopped it with my knitting," says Gran. "I shall mention that at chapel."
            else: >-
              "Every night till Easter, nothing on it but rhubarb. There's a buyer rides in the van
              and pays cash. They have it in hotels, with a fork."
      - about: [money, price, calendar, tunnel, plan]
        if: { flag: confessed }
        secret: true
        say:
          - if: { flag: morning }
            say: >-
              "Double," says Gran. "I always said it was worth it."
            else: >-
              "Twelve pounds by eight o'clock. Do as Vitold says, and keep your muffler on."
      - about: [key, shed, ice, kettle, pump, lantern, candle, candles, light]
        secret: true
        say: >-
          "You've seen to that. I don't praise twice, and I've not done it once yet."
      - about: [sobol, witold, vitold, tranter, coal board, clerk]
        secret: true
        say: >-
          "Never you mind the village. There's rhubarb wants picking."
      - about: [snow, weather, wireless]
        secret: true
        say: >-
          "It was worse in 'forty-seven. We lost the hen house, and found it in April, with eggs
          in."
      - about: [herself, gran, edna]
        secret: true
        say: >-
          "I'm seventy-one and I'm sat down. That's all the news."
      - about: [muffler, scarf, me, myself]
        secret: true
        say: >-
          "I knitted it red so I could find you in a drift. It'd stop a train, that colour."

  sobol:
    name: Mr. Sobol
    words: [mr, mister, sobol, witold, vitold, man]
    in: pigeon loft
    is: [man, proper, scenery]
    description:
      - >-
        A long, thin man with a sock round his throat. He has called for Bishop three nights
        running, and now he has no voice at all and must write on a slate.
      - { if: { flag: planned }, say: "He keeps trying to whistle." }
    replies:
      ask: He thinks, writes a good deal, rubs it out, and shrugs.
      give: He hands it back with a small bow.
      show: He looks at it gravely and writes, YES.
      hug: He smells of pigeons and cough mixture. He writes, THANK YOU.
      listen: He opens his mouth. It is like listening to a shut door.
    topics:
      - about: [way, roof, tunnel, bishop, pony, stopping]
        if: { at: long straight, not: { flag: fallen } }
        say: >-
          He does not even reach for the chalk. He holds up one flat hand, and stands perfectly
          still.
      - about: [way, roads, tunnel, bishop, pony, lantern, light]
        if: { at: five ways }
        say: I AM LOST, he writes. HE IS NOT. BUT HE WILL NEVER ARGUE WITH A LAMP.
      - about: [train, signal, special, light, lantern]
        if: { at: halt }
        say:
          - if: { flag: reddened }
            say: WAVE IT, he writes, and breaks the chalk.
            else: >-
              WE NEED RED, he writes. He looks at your lantern, and then thoughtfully at your neck.
      - about: [bishop, pony, horse]
        say:
          - if: { flag: planned }
            say: >-
              KING WAS PROUD. KNIGHT BIT. He wipes the slate. BISHOP WAS MY FIRST FRIEND IN ENGLAND.
              WE HAD THE SAME AMOUNT OF ENGLISH.
            else: >-
              FOUR CHILDREN HAVE SEEN HIM THIS WEEK, he writes. ALL WERE SHEEP. He wipes the slate.
              I CANNOT HOPE AGAIN. SHOW ME SOMETHING OF HIS.
      - about: [plan, help, rhubarb, tunnel, hill, road, train]
        say:
          - if: { not: { flag: planned } }
            say: I AM SORRY, he writes. I HAVE LOST MY PONY AND I AM NO USE FOR ANYTHING.
          - if: { flag: planned, not: { flag: harnessed } }
            say:
              - He shows you the list.
              - { if: { in: { tub: turntable } }, say: "TUB TO TUNNEL." }
              - { if: { locked: grille }, say: "UNLOCK GRILLE." }
              - COLLAR ON BISHOP, LAST OF ALL.
          - if: { flag: harnessed, not: { flag: morning } }
            say: NOW IT IS UP TO HIM, he writes.
          - { if: { flag: morning }, say: "BREAKFAST, he writes." }
      - about: [collar, harness, baths, winch, hook, chute]
        if: { flag: planned, not: { flag: harnessed } }
        say: >-
          IN THE BATHS, ON THE HOOK. THE WINCH IS QUICK AND THE STAIRS ARE SLOW. He wipes the slate.
          THE BOYS HAD A WAY.
      - about: [tub, turntable, crank, rust, grease]
        if: { flag: planned, not: { flag: harnessed } }
        say: >-
          TURN IT EAST AND PUSH. IF IT IS RUSTED, YOUR GRANDMOTHER HAS SOMETHING. SHE HAS TRIED IT
          ON MY CHEST.
      - about: [miss tranter, tranter, key, grille, rules]
        if: { flag: planned, not: { flag: harnessed } }
        say: SHE HAS THE KEY. DO NOT SAY PLEASE. SAY A RULE. THE BOOK IS IN THE INSTITUTE.
      - about: [word, wio, polish, command]
        if: { flag: harnessed, not: { flag: underway } }
        say: >-
          He writes WIO, and taps the W. LIKE IN WITOLD, he writes. LIKE IN WANDA. He puts his top
          teeth on his lip and buzzes at you.
      - about: [sky, eyes, snow, blindfold]
        if: { flag: harnessed, not: { flag: underway } }
        say: TOO BRIGHT, TOO BIG. HE NEEDS SOMETHING SOFT OVER HIS EYES.
      - about: [collar, tub, miss tranter, tranter, key, word, wio, sky]
        if: { flag: harnessed }
        secret: true
        say: THAT IS BEHIND US, he writes. YOU DID WELL.
      - about: [voice, throat, sock, slate]
        say: THE DOCTOR SAYS ONE WEEK OF SILENCE. THE PIGEONS HAVE NOT NOTICED.
      - about: [grandad, grandfather, chess]
        say: HE WAS LOSING, he writes. Then he rubs it out and writes, IT IS STILL HIS MOVE.
      - about: [gran, edna]
        say:
          - if: { flag: planned }
            say: A CRIMINAL, he writes. I SHALL BRING HER FLOWERS.
            else: SHE CROSSED THE ROAD FROM ME ON MONDAY. I DO NOT KNOW WHAT I HAVE DONE.
      - about: [pigeons, wanda, poland, home]
        say: YOU TAKE THEM FAR AWAY AND THEY GO HOME. He looks at the slate. I LIKE TO SEE IT DONE.

  slate:
    words: [chalk, sock, throat, knee, list]
    in: pigeon loft
    is: [scenery]
    description: >-
      The slate is grey with rubbing out. The sock is for his throat, and is one of his best.
    writing:
      - { if: { not: { flag: planned } }, say: "HAVE YOU SEEN A PONY?" }
      - if: { flag: planned, not: { flag: harnessed } }
        say: 1. TUB TO TUNNEL. 2. UNLOCK GRILLE. 3. COLLAR ON BISHOP.
      - { if: { flag: harnessed }, say: "WIO." }

  tranter:
    name: Miss Tranter
    words: [muriel, clerk, woman, lady]
    in: office
    is: [woman, proper, scenery]
    description: >-
      The last person on the payroll of Thorpe Pit. When she has accounted for everything else, she
      is to give herself notice.
    replies:
      ask: >-
        "That is not a Board matter," says Miss Tranter.
      give: >-
        "I am not permitted to accept gifts."
      show: >-
        "I have not seen that," says Miss Tranter, looking at it.
      hug: >-
        "There is no procedure for that," she says, turning pink.
    topics:
      - about: [rule 41, "41", forty-one, forty one, exercise, exercising]
        secret: true
        if: { in: { brass key: tranter } }
        move: { brass key: player }
        say: &rule >-
          "Rule 41," says Miss Tranter, and shuts her eyes, like someone getting into a hot bath.
          "Then I have no choice, and may ask no questions." The brass key is already in her mitten.
          It is warm; she must have been holding it for hours.

          "I have sat here three nights," she says, "waiting for somebody in this village to read."
        score: rule
      - about: [rule 41, "41", forty-one, forty one, exercise, exercising]
        secret: true
        say: >-
          "It has always been my favourite."
      - about: [rule 19, "19", rule 7, "7", rule 30, "30"]
        secret: true
        say: >-
          "A fine rule, but no use to you. Read on."
      - about: [key, grille, tunnel, tramway]
        say:
          - if: { in: { brass key: tranter } }
            say: >-
              "The tunnel key cannot be issued for goods. Rule 19. It could only be issued if
              somebody asked me about a different rule, by number." She looks hard at you. "There is
              a copy in the Institute."
            else: >-
              "It has been issued, and I have put no questions."
      - about: [rules, rule, book]
        say: >-
          "People think that rules are for stopping things. They should try reading to the end. The
          Institute is open all night."
      - about: [pony, bishop, horse]
        say:
          - if: { flag: morning }
            say: >-
              "He appears to have been found," she says. "I shall put that he was mislaid."
            else: >-
              She puts her mittens over her ears. "If I were told where he is, I should have to send
              for the dealer. Fortunately I hear very little in this weather."
      - about: [price, money, sale, dealer, twelve pounds]
        say:
          - if: { flag: paid }
            say: >-
              "Paid in full," says Miss Tranter, as if it were poetry.
            else: >-
              "He goes to the first person who hands me twelve pounds. The dealer is coming at
              eight. My watch," she adds, "has been known to be slow."
      - about: [reward, form, poster]
        unless: { flag: morning }
        say: >-
          "I am obliged to display it. If you sign it, you get a pound, the dealer gets the pony,
          and there is no undoing it. I have mislaid the good pen."
      - about: [mice, oats, ledger, stable, stables, hairs, mittens]
        say:
          - if: { in: { brass key: tranter } }
            say: >-
              "We have had a great deal of trouble with mice."
            else: >-
              "I have locked that stable every night for twenty-two years. On Sunday I forgot." She
              blots a line. "It took me three attempts."
      - about: [pit, job, herself, board]
        say: >-
          "The coal ran out. It was nobody's fault, which has made it hard to know whom to write
          to."
      - about: [gran, edna, rhubarb]
        say: >-
          "We were at school together. She copied my sums, and she hit anyone who took my glasses."
      - about: [sobol, witold]
        say: >-
          "He has been calling under my window since Sunday. I have not felt so wretched since I
          carried a seven wrongly in 1948."

  bishop:
    name: Bishop
    words: [pony, horse, gray, grey, eyes, ears, head, hoof, neck, halter]
    in: stall
    is: [man, proper, scenery]
    description:
      - >-
        A barrel on four short legs, with blue coal scars on his back and a look of having heard it
        all before.
      - { if: { in: { hung tally: stall } }, say: "A brass tally hangs from his halter." }
      - { if: { flag: harnessed }, say: "He is wearing his collar." }
      - if: { flag: hooded, not: { flag: underway } }
        say: "Your muffler is tied over his eyes."
    replies:
      talk: He listens with one ear. He has never had much English.
      ask: He breathes down your neck. It is not an answer, but it is warm.
      give: He tries a corner of it, and gives it back.
      show: He checks whether it is a mint.
      touch: His coat is as thick as a doormat. He leans on you until you have to take a step.
      hug: He puts up with it, and goes through your pockets while you are there.
      rub: He shuts his eyes and lets his lip hang.
      climb: &unridden He has never been ridden, and is too old to have it explained.
      slide: *unridden
      take: He weighs as much as the piano.
      push: He enjoys that.
      pull: He has been pulled by experts.
      lead: He does not go for tugging. He goes for the right word.
      attack: Never.
      feed: He is hoping for a mint.

  goose:
    name: Alderman
    words: [goose, gander, bird]
    in: cart shed
    is: [creature, proper, scenery]
    description:
      - if: { in: { lantern: cart shed } }
        say: >-
          A large, short-sighted gander who believes that he is hatching the lantern. He fears
          nobody but Gran, and peers at the top of your head to see if you are her.
        else: He is standing to attention in front of Gran's hat, which hangs on a nail.
    replies:
      talk: He says what he always says.
      ask: He hisses. It covers most subjects.
      give: He cannot be bought.
      feed: He cannot be bought.
      touch: You have ten fingers, and would like to go on having them.
      hug: It would be the last thing you did.

  # The farm
  muffler:
    name: red muffler
    words: [scarf, wool, blindfold]
    article: your
    is: [wearable, worn, kept]
    description: >-
      Six feet of soft wool, as red as a letter box. Gran knits loosely, and you can see a light
      straight through it.
    replies:
      take-off: Not just to carry about. Your neck would never forgive you.
  snow:
    in:
      [
        yard,
        paddock,
        farm gate,
        hill road,
        pit row,
        bridge,
        allotments,
        pit yard,
        turntable,
        tunnel mouth,
        halt,
        stall,
      ]
    is: [scenery]
    words: [snowball]
    description: It was exciting for the first three days.
    replies:
      take: You make a snowball, find nobody who deserves it, and put it back.
      eat: It tastes faintly of coal.
      taste: It tastes faintly of coal.
      throw: You hit the county.
      dig: There is more underneath.
  range:
    words: [fire, stove, oven]
    in: kitchen
    is: [scenery, supporter]
    description: >-
      Black, hot and older than Gran. Its fire has not been out since the Coronation, and everything
      in the house is lit from it.
    replies:
      touch: You warm your hands until they hurt.
      switch-on: It has been alight since 1953.
      open: The fire glares out at you, and you shut it in again.
  kettle:
    words: [water, hot, boiling]
    on: range
    description: A big black kettle, full of very hot water, with a rag round the handle.
    replies:
      drink: It is far too hot, and there is no tea in it.
      pour: Not here. Save it for something frozen.
      open: Steam. It is full, and very hot.
  ice:
    words: [sheet, puddle]
    in: yard
    is: [scenery]
    description:
      - There is a Gran-shaped dent in the snow beside it.
      - if: { in: { frozen key: yard } }
        say: >-
          An inch down, as clear as a thing in a shop, lies the shed key. It would take something
          hot to get at it.
    replies:
      attack: You stamp, and sit down suddenly. It would be easier to melt.
      dig: It is as hard as a plate. It would be easier to melt.
      take: It is attached to Yorkshire.
      rub: Your hand gets colder. The ice does not get warmer.
      taste: You have been warned about that.
      melt: You need something hot, and plenty of it.
      climb: You slide a yard, quite well.
  frozen key:
    name: shed key
    words: [iron, frozen]
    in: yard
    is: [scenery]
    description: It is under an inch of ice, by the pump. It would take something hot to get at it.
    replies:
      take: Your fingers skid over it. It is under an inch of ice.
      pull: It is under an inch of ice.
      dig: The ice is as hard as a plate. It would be easier to melt.
      melt: You need something hot, and plenty of it.
  iron key:
    words: [shed]
    description: The key of the packing shed, as long as your hand.
  green door:
    words: [shed, packing, lock]
    is: [locked]
    key: iron key
    description: The door of the packing shed. Gran never used to lock it.
    replies:
      knock: A long way inside, something stamps.
      close: It would only freeze shut. The curtain keeps the warm in.
  piano:
    in: front room
    is: [scenery, supporter]
    description: Nobody plays it. It is for putting things on.
    replies:
      play: You play the one about the chopsticks. "I can hear that," calls Gran.
      open: The keys are yellow, and so cold that you shut it again.
  hat:
    name: chapel hat
    words: [gran's, grans, black, cherries]
    article: Gran's
    on: piano
    is: [wearable]
    description: >-
      Black straw, with three wooden cherries. Grown men take their hands out of their pockets when
      they see it coming, and so would the goose.
  hung hat:
    name: chapel hat
    words: [gran's, grans, cherries, nail]
    is: [scenery]
    description: It hangs on a nail, keeping order.
    replies:
      take: It is the only thing between you and the goose.
  snap tin:
    words: [grandad's, grandads, lunch]
    article: Grandad's
    on: piano
    is: [container, closed, fixed]
    description: >-
      The tin he took his dinner down the pit in. The lid is dented all over with tooth marks, too
      wide to be his.
    replies:
      take: It has left its shape in the polish. It had better stay.
      close: It has been shut long enough.
  mints:
    name: mints
    words: [mint, peppermint, peppermints, sweets, bag]
    article: some
    in: snap tin
    is: [plural, edible]
    description: Extra strong, in a paper bag. They were never for Grandad.
    replies:
      eat: You try a corner of one, and can feel your ears. The rest are for someone who likes them.
      taste: Your eyes water.
      smell: It clears your head as far back as Tuesday.
  wrong tin:
    name: candles tin
    words: [tins]
    in: pantry
    is: [scenery]
    description: It says CANDLES, and rattles like buttons.
    replies:
      open: Buttons. Gran believes in confusing burglars.
      search: Buttons. Gran believes in confusing burglars.
      take: It only has buttons in it. Gran believes in confusing burglars.
  button tin:
    name: buttons tin
    words: [button]
    in: pantry
    is: [scenery]
    description: It says BUTTONS, and hisses when you tilt it.
    replies:
      open: Sago. You shut it quickly.
      search: Sago. You shut it quickly.
      take: It is full of sago, and things are not that bad.
  sago tin:
    in: pantry
    is: [scenery]
    description: It says SAGO. Nobody would ever open it by choice.
  candle:
    description: A fat white candle, the right size for a lantern.
    replies:
      switch-on: It would blow out at the first step. Put it in the lantern first.
      eat: It is better than sago, but no.
  lantern:
    words: [lamp, light, flame, glass, candle]
    in: cart shed
    is: [light, off, kept]
    notice: Alderman, the goose, is sitting on the lantern.
    description:
      - A square tin lantern with glass sides.
      - { if: { not: { flag: candled } }, say: "It has no candle in it." }
      - { if: { flag: candled, off: lantern }, say: "The candle in it is not lit." }
      - if: { on: lantern, not: { flag: reddened } }
        say: "It gives a small, steady yellow light."
      - { if: { flag: reddened }, say: "It glows through your muffler like a hot coal." }
    replies:
      open: Its little door swings open, and clicks shut again. It takes one candle.
  rhubarb:
    words: [sticks, stick, stalks, stalk, leaves, leaf, pink, yellow, buds, socket]
    article: some
    in: long shed
    is: [scenery]
    description: >-
      Each stick is as long as your arm and as pink as a cat's yawn. It joins the root in a kind of
      socket, which looks as if it might turn.
    replies:
      take: &snap >-
        You tug, and it snaps off short. That one will have to be jam. There is a knack to this, and
        Grandad chalked it up in the packing shed.
      pull: *snap
      cut: Cut it and it rots. Grandad chalked up a better way in the packing shed.
      eat: Your whole face tries to get behind your nose. It needs sugar, and the leaves are poison.
      taste: Your whole face tries to get behind your nose.
      listen: Creak. Pop. It is growing an inch a day, and makes sure that you know it.
      talk: >-
        "Rhubarb," you say. It has heard that one.
  sacking:
    words: [sacks, sack, wall, curtain, feet, nails, nail]
    in: far end
    is: [scenery]
    description:
      - if: { flag: found }
        say: It is hooked back on a nail.
        else: >-
          It is only hanging from two nails, and could be pulled aside. There are four hairy feet
          underneath it.
  hung tally:
    name: brass tally
    words: [disc, tag]
    in: stall
    is: [scenery]
    description: It hangs from his halter. Mr. Sobol would know it anywhere.
  tally:
    name: brass tally
    words: [disc, tag, proof]
    description: >-
      A brass disc, stamped THORPE PIT, BISHOP, 1943. It has been polished every day for nineteen
      years, and not by Bishop.
  grease:
    name: jar of goose grease
    in: gran
    description: Yellow, slippery and good for anything that has seized up.
    replies:
      eat: You would sooner have the sago.
      smell: You will be smelling it until March.
      open: It has no lid. No lid would stay on.

  # The village and the pit
  rule book:
    words: [rules, rulebook]
    in: institute
    is: [scenery]
    description: &rules >-
      Most of the pages have never been opened, but a bus ticket marks the last one.

      Rule 7. No person shall whistle in the cage.

      Rule 19. The tunnel key shall not be issued for the carrying of goods.

      Rule 30. A pony not sold by the date fixed shall go to the dealer.

      Rule 41. Ponies shall be exercised. The Clerk shall issue any key to any person who asks under
      this Rule, and shall put no questions.
    replies:
      open: *rules
      search: *rules
      take: It is chained to the desk. You need only remember a number.
  form:
    name: reward form
    words: [pen, paper]
    in: office
    is: [scenery]
    description: >-
      "I, the undersigned, know where the pony is, and claim £1." If you SIGN this, Bishop goes to
      the dealer and the story is over.
    replies:
      take: Miss Tranter puts one finger on it. "It is better where it is."
      attack: >-
        "I should only have to type another," she says, with regret.
  hook:
    words: [rope]
    in: [baths, gallery]
    is: [scenery]
    description:
      - if: { running: hoist }
        say: It is down, but not for long.
        else: It is up in the roof, far out of reach. Its rope runs to the winch in the gallery.
      - { if: { in: { hung collar: baths } }, say: "A pony's collar hangs from it." }
    replies:
      pull: The rope is out of reach. It is worked by the winch in the gallery.
      climb: The rope is out of reach. It is worked by the winch in the gallery.
  hung collar:
    name: collar
    words: [harness, leather, pony's]
    in: baths
    is: [scenery]
    description: A pony's leather collar, on the hook.
  collar:
    words: [harness, leather, pony's]
    description: Black leather stuffed with straw, and worn to the shape of one particular neck.
    replies:
      wear: It goes over your head, and then over the rest of you.
  worn collar:
    name: collar
    words: [harness, leather, buckle]
    is: [scenery]
    description: He has worn it for nineteen years. It does up with one buckle.
  winch:
    words: [handle, catch, drum]
    in: gallery
    is: [scenery]
    description: >-
      Turn the handle, and the hook goes down into the baths. The catch that should hold it there
      has snapped off.
    replies:
      tie: Nothing you have would hold it. You will just have to be quick.
  towel chute:
    words: [slide, mouth]
    in: gallery
    is: [scenery]
    description: >-
      It goes straight down into the baths. Towels alone could never have polished it like that.
  crank:
    words: [handle, plate, turntable, gears, gear, cogs, rust, iron]
    in: turntable
    is: [scenery]
    description:
      - The crank turns the plate, a quarter at a time.
      - if: { flag: greased }
        say: Its gears shine, and smell of Christmas dinner.
        else: Its gears have seized with rust, and want greasing. Gran swears by something for that.
  tub:
    name: coal tub
    words: [wagon, cart, truck, boxes, rhubarb]
    in: turntable
    is: [scenery]
    description:
      - An iron box on four wheels, with a ring at the front for a pony. It rolls forward at a push.
      - if: { flag: underway }
        say: It is full of rhubarb, and has never looked so well.
        else: It would just hold twenty boxes.
    replies:
      enter: The seat is reserved for rhubarb.
      climb: The seat is reserved for rhubarb.
      push: It is where it should be. The rest is Bishop's job.
      pull: It only rolls forward. Try a push.
      take: It weighs a quarter of a ton, but it has wheels.
  brass key:
    words: [tunnel]
    in: tranter
    description: Its label says "Tunnel. Issued under Rule 41," and is dated last Sunday.
  grille:
    words: [gate, grill, bars, padlock, lock]
    is: [locked]
    key: brass key
    description: Iron bars and a brass padlock, stamped APPLY TO CLERK.
  money:
    name: twelve pounds
    words: [money, notes, cash, pound, "12"]
    article: your
    is: [kept]
    description: >-
      Twelve green notes, damp from being held. The other twelve are in Gran's apron already.

verbs:
  pour:
    phrases: [pour/empty/tip THING, pour/empty/tip THING on/onto/over/in/into OTHER]
    held: THING
    say: That does not pour.
  melt:
    phrases: [melt/thaw/heat/warm THING, melt/thaw/heat/warm THING with/using OTHER]
    say: It is as warm as it needs to be.
  kindle:
    phrases: [light THING with/at/from/on/using OTHER]
    say: That is no way to light anything.
  shoo:
    phrases: [shoo/scare/frighten/chase THING, shoo/scare/frighten/chase THING away/off]
    say: It stays where it is.
  grease:
    phrases: [grease/oil/lubricate THING, grease/oil/lubricate THING with/using OTHER]
    say: That is slippery enough.
  smear:
    phrases: [smear/spread/rub/apply THING on/onto/to/into OTHER]
    held: THING
    say: It would only make a mess.
  tie:
    phrases:
      - tie/wrap/drape/wind/hold THING on/to/round/around/over OTHER
      - put THING round/around/over OTHER
      - tie THING
    say: That is better left loose.
  cover:
    phrases: [cover/blindfold/wrap/shade THING, cover/blindfold/wrap/shade THING with/in OTHER]
    say: That needs no covering.
  harness:
    phrases: [harness/hitch THING, harness/hitch THING with OTHER]
    say: That will never pull anything.
  free:
    phrases: [unbuckle/unharness/unfasten/untie/free/release THING, let THING go]
    say: That is not fastened.
  wave:
    phrases: [wave, wave/swing/shake THING, wave/swing/shake THING at OTHER]
    say: Nobody waves back.
  flag:
    phrases: [stop/signal/flag THING, flag down THING, stop/signal/flag THING with OTHER]
    say: It takes no notice.
  pay:
    phrases: [pay/buy THING, pay for THING, pay/buy THING with OTHER]
    say: You have nothing to pay with, and that is the whole trouble.
  slide:
    phrases:
      - slide
      - slide down
      - slide/ride THING
      - slide/go/jump/ride down THING
      - jump in/into THING
    say: You slide a little way, for the practice.
  lead:
    phrases: [lead/trust THING]
    say: You are not going the same way.
  # It takes any words, so that Bishop can be followed when he cannot be seen.
  follow:
    phrases: [follow, follow WORDS]
    say: Nobody is going anywhere just now.
  lower:
    phrases: [lower/wind/unwind/crank/work/operate THING]
    say: That does not wind.
  # Bishop's word, as it is said and as it is spelled.
  vio:
    phrases:
      - vio/vyo/veeo/veo/vee-o
      - say/shout/whisper vio/vyo/veeo/veo/vee-o
      - say/shout/whisper vio/vyo/veeo/veo/vee-o to THING
      - tell THING vio/vyo/veeo/veo/vee-o
    say: It is a good word, but it needs a pony in a collar.
  wio:
    phrases: [wio, say/shout/whisper wio, say/shout/whisper wio to THING, tell THING wio]
    say: Nothing happens. Perhaps it is not said the way it is spelled.
  sign: { say: "That does not need your name on it." }
  cut: { phrases: [cut/chop/slice THING], say: "Gran does not let you have a knife." }
  dig:
    phrases: [dig, dig/chip THING, dig in/out/up THING]
    say: "There has been enough digging round here."
  hug: { phrases: [hug/kiss/cuddle/thank THING], say: "It is not much comfort to either of you." }
  feed: { phrases: [feed THING], say: "That is not hungry." }
  brew: { phrases: [make/brew tea], say: "It is a lovely thought." }
  play: { say: "There will be time for that when the thaw comes." }
  whistle: { phrases: [whistle], say: "Your lips are too cold." }
  wait: { phrases: [stop/stay, stand/keep/stay still] }
  take: { phrases: [harvest THING] }
  push: { phrases: [urge/drive/roll THING, push THING east] }
  say: { phrases: [quote/cite WORDS] }

points:
  confession: 5
  lantern: 5
  rule: 5
  tally: 5

timers:
  hoist:
    turns: 3
    if: { in: { hung collar: baths } }
    say:
      - if: { at: baths }
        say: >-
          The hook jerks, and sails back up into the roof with the collar on it, just ahead of your
          fingers. You need to get here sooner.
      - if: { at: [gallery, boiler house, pit yard] }
        say: There is a rattle and a clonk, as the hook goes back up into the roof.

# A thing that is out of reach, such as the frozen key or the hung collar, is scenery. The rule
# that frees it swaps it for one that can be carried, and the rule that uses that one removes it.
rules:
  # The key
  - instead:
      - pour kettle on ice
      - pour kettle on frozen key
      - pour kettle
      - use kettle
      - use kettle on ice
      - use kettle on frozen key
      - put kettle on ice
      - put kettle on frozen key
      - melt ice
      - melt frozen key
    if: { at: yard, near: kettle }
    say: >-
      The ice squeaks, clouds and lets go, and you fish out the iron key before it can change its
      mind. You hand the kettle back in through the window.
    remove: [kettle, frozen key]
    move: { iron key: player }
    score: 5
  - after: unlock green door
    say: The key sticks fast in the lock, where at least nobody can drop it.
    remove: iron key

  # The lantern
  - instead:
      - take lantern
      - shoo goose
      - push goose
      - take goose
      - pull lantern
      - show hat to goose
      - talk to goose
      - use hat on goose
    if: { in: { lantern: cart shed }, wearing: hat }
    say: >-
      Alderman draws back his neck, and sees the cherries. He gets up. He steps aside. If he had a
      cap he would be holding it.

      You take the lantern, and hang the hat on a nail to keep order while you are gone.
    remove: hat
    move: { lantern: player, hung hat: cart shed }
    score: lantern
  - instead:
      - show hat to goose
      - give hat to goose
      - use hat on goose
      - wave hat
      - put hat on goose
      - throw hat at goose
    if: { at: cart shed }
    say: Alderman looks uneasy, but even he knows that Gran is usually underneath it.
  - instead:
      - take lantern
      - shoo goose
      - push goose
      - take goose
      - pull lantern
      - attack goose
      - switch on lantern
      - put candle in lantern
      - open lantern
    if: { in: { lantern: cart shed } }
    say: >-
      Alderman peers at the top of your head, sees that you are not Gran, and bites you in the knee.
  - after: wear hat
    say: It comes down to your eyebrows. You feel a strong wish to tell someone to wipe their feet.
  - instead: &sago [open sago tin, search sago tin, take sago tin]
    if: { in: { candle: nowhere }, not: { flag: candled } }
    say: Candles, of course. You take one and put the lid back.
    move: { candle: player }
  - instead: *sago
    say: One candle is enough. Gran counts them.
  - instead:
      - put candle in lantern
      - put candle on lantern
      - use candle on lantern
      - use lantern on candle
      - use candle
    if: { has: lantern }
    say: You press the candle onto its spike. Now it wants lighting.
    remove: candle
    set: candled
  - instead:
      - switch on lantern
      - light lantern with range
      - use lantern on range
      - use range on lantern
      - put lantern on range
      - put lantern in range
      - use lantern
    if: { at: kitchen, flag: candled, off: lantern }
    say: You light it with a twist of newspaper from the range. "Both hands," says Gran.
    switch-on: lantern
    score: 5
  - instead: [switch on lantern, light lantern with anything]
    if: { off: lantern }
    say:
      - { if: { not: { flag: candled } }, say: "It has no candle. Gran keeps them in the pantry." }
      - if: { flag: candled, not: { flag: underway } }
        say: "You have no matches, but there is a fire in the kitchen range."
      - if: { flag: underway }
        say: "Mr. Sobol has the matches, and he is following Bishop south."
  - instead: switch off lantern
    if: { on: lantern, not: { at: five ways } }
    say: You would only have to light it again.
  - instead: [take lantern, put lantern in lantern]
    if: { has: lantern, not: { flag: candled } }
    say: You have the lantern. What you lack is a candle, and Gran keeps them in the pantry.
  - instead: [put anything in sago tin, put anything in snap tin]
    say: Gran has a system, and that is not part of it.
  - instead: put anything on range
    except: put kettle on range
    say: It would scorch.

  # The crop, and what is behind it
  - instead: [turn rhubarb, free rhubarb]
    say: >-
      Thumb down, twist, and the stick comes away with a small, polite click. So does the next. You
      work along the beds and back, until your arms are pink to the elbow and all twenty boxes are
      packed.

      In the quiet afterwards, up at the far end, somebody sneezes.
    remove: rhubarb
    set: pulled
    score: 10
  - instead:
      - pull sacking
      - push sacking
      - open sacking
      - take sacking
      - look under sacking
      - search sacking
      - enter sacking
      - turn sacking
    unless: { flag: found }
    say: >-
      You hook back the sacking. A long grey face looks out at you, with the end of a carrot in it.

      It is not mice. Gran has some explaining to do.
    set: found
    score: 5
    go: stall
  - instead: talk to gran
    if: { flag: found, not: { flag: confessed } }
    set: confessed
    say: *confession
    score: confession
  - instead: [open snap tin, search snap tin]
    unless: { flag: confessed }
    say: >-
      "That's your grandad's," calls Gran, through a wall. You leave it shut.

  # The proof
  - instead:
      - give mints to bishop
      - show mints to bishop
      - use mints on bishop
      - use mints
      - feed bishop
    if: { near: [mints, bishop] }
    say: >-
      Bishop smells the bag, and goes very still. He looks behind you for somebody taller. Then he
      sighs, eats the lot, and rests his head on your shoulder, and you unhook the brass tally from
      his halter.
    remove: [mints, hung tally]
    move: { tally: player }
    score: tally
  - instead: [take hung tally, pull hung tally, free hung tally]
    say: >-
      Bishop lifts his chin just out of reach, and sniffs at your pockets. He does not do business
      for nothing.
  - instead: [show tally to sobol, give tally to sobol, use tally on sobol]
    say: >-
      Mr. Sobol turns the tally over. He smells it: mint. He gets up so fast that thirty pigeons do
      too, and you tell him everything through the feathers.

      THE OLD TUNNEL, he writes. UNDER THE HILL TO THE HALT. BISHOP CAN PULL. He wipes the slate
      with his sleeve, and then his eyes, and makes a list.

      1. TUB TO TUNNEL. 2. UNLOCK GRILLE. 3. COLLAR ON BISHOP.

      IF I SEE HIM NOW I WILL BE NO USE, he adds. FIRST WORK. He strides off to open the pit gates,
      east of the bridge.
    remove: tally
    move: { sobol: pit yard, slate: pit yard }
    set: planned
    score: 10

  # The collar
  - instead: [turn winch, lower winch, lower hook, pull winch, push winch, use winch]
    if: { at: gallery, in: { hung collar: baths } }
    say: >-
      You wind the hook all the way down to the floor of the baths. The moment you let go, the winch
      starts ticking backwards. You have not got long.
    start: hoist
  - instead: [turn winch, lower winch, lower hook, pull winch, push winch, use winch]
    say:
      - if: { at: gallery }
        say: There is nothing on the hook now.
        else: The winch for it is up in the gallery.
  - instead:
      - enter towel chute
      - slide
      - use towel chute
      - climb towel chute
      - sit on towel chute
      - go west
      - go in
    if: { at: gallery }
    say: It is over very quickly, and you would like another go. You climb out of the towels.
    go: baths
  - instead: [take hung collar, pull hung collar, free hung collar, take hook]
    if: { at: baths, running: hoist }
    say: You heave the collar off, and the hook shoots up into the roof without it.
    stop: hoist
    remove: hung collar
    move: { collar: player }
    score: 5
  - instead: [take hung collar, pull hung collar, lower hung collar]
    say: It is twenty feet over your head. The rope runs to a winch in the gallery.

  # The tub
  - instead:
      - grease crank
      - grease tub
      - put grease on crank
      - put grease in crank
      - use grease on crank
      - use grease on tub
      - use grease
      - smear grease on crank
      - rub crank with grease
      - pour grease on crank
    if: { at: turntable, near: grease }
    say: >-
      You work the whole jar into the gears. Something inside gives a long sigh, like Gran taking
      off her shoes.
    remove: grease
    set: greased
    score: 5
  - instead: grease crank
    unless: { flag: greased }
    say: You have nothing to grease it with. Gran has been putting something on her ankle.
  - instead: &crank [turn crank, lower crank, push crank, pull crank, use crank, turn tub]
    unless: { flag: greased }
    say: >-
      You hang on the crank with both feet off the ground. The gears have seized, and want greasing.
  - instead: *crank
    unless: { in: { tub: turntable } }
    say: The tub is where it should be. You leave well alone.
  - instead: *crank
    if: { count: { bearing: 3 } }
    count: { bearing: 0 }
    say: The plate rumbles round, and the tub points west, where it began.
  - instead: *crank
    add: { bearing: 1 }
    say:
      - The plate rumbles round a quarter turn, and the tub points
      - { if: { count: { bearing: 1 } }, say: "south, at the stables." }
      - { if: { count: { bearing: 2 } }, say: "east, at the tunnel." }
      - { if: { count: { bearing: 3 } }, say: "north, at the slag heap." }
  - instead: [push tub, use tub]
    if: { in: { tub: turntable }, count: { bearing: 2 } }
    say: >-
      The tub thinks it over, then trundles away east by itself and stops at the tunnel mouth, as it
      has ten thousand times before.
    move: { tub: tunnel mouth }
    score: 5
  - instead: [push tub, use tub]
    if: { in: { tub: turntable } }
    say: It is pointing the wrong way. The tunnel is east, and the crank turns the plate.

  # The grille
  - instead: [say rule 41, say 41, say rule forty-one, say rule forty one, say exercise]
    if: { at: office, in: { brass key: tranter } }
    move: { brass key: player }
    say: *rule
    score: rule
  - instead: say please
    if: { at: office }
    say: >-
      "That is manners," says Miss Tranter. "I need a rule."
  - instead: sign form
    end: reward
  - instead: [use iron key on green door, put iron key in green door, turn iron key]
    if: { near: green door }
    say: The lock turns, and the key sticks fast in it, where at least nobody can drop it.
    unlock: green door
    remove: iron key
  - instead: [use brass key on grille, put brass key in grille, turn brass key]
    if: { near: grille }
    say: >-
      The padlock has been oiled, quite lately. You swing the grille open and leave the key in it.
    open: grille
    remove: brass key
  - after: unlock grille
    say: >-
      The padlock has been oiled, quite lately. You swing the grille open and leave the key in it.
    open: grille
    remove: brass key
  - instead: close grille
    if: { open: grille }
    say: After the trouble it took to open?

  # Bishop goes to work
  - instead: &collar
      - put collar on bishop
      - give collar to bishop
      - use collar on bishop
      - tie collar to bishop
      - harness bishop
      - use collar
    if: { near: [collar, bishop], in: { tub: tunnel mouth }, unlocked: grille }
    say: >-
      Bishop puts his head through the collar by himself. Then he looks past you and lets out a
      shout that shakes soot from the roof, for Mr. Sobol has followed you in. They stand with their
      foreheads together. You study the bedstead for a while.

      At last Mr. Sobol opens the hatch, where he has the sledge loaded and waiting. He opens his
      mouth, and nothing comes out. HE GOES FOR ONE WORD ONLY, he writes. IT IS POLISH. YOU MUST SAY
      IT FOR ME. And in large letters: WIO.
    remove: collar
    move: { sobol: stall, slate: stall, worn collar: stall }
    set: harnessed
  - instead: *collar
    if: { near: [collar, bishop] }
    say:
      - Once it is on he will expect to start, and the way is not ready.
      - { if: { in: { tub: turntable } }, say: "The tub is not at the tunnel yet." }
      - { if: { locked: grille }, say: "The grille is still locked." }
  - instead: harness bishop
    say:
      - if: { flag: harnessed }
        say: "He is harnessed already."
        else: "You need his collar, from the pit."
  - instead: &hood
      - put muffler on bishop
      - tie muffler to bishop
      - cover bishop
      - use muffler on bishop
      - give muffler to bishop
    if: { flag: harnessed, not: { flag: hooded } }
    say: >-
      You tie the muffler over his eyes. He lets out a long breath. It is a proper, sensible
      darkness, and it smells of you.
    move: { muffler: nowhere }
    set: hooded
    score: 5
  - instead: *hood
    say:
      - if: { flag: harnessed }
        say: He can manage without, now.
        else: That may be the very thing when he goes outside. He is not going yet.
  - instead: wio
    if: { near: bishop }
    say: >-
      You say it the English way, with a W as in "wet." One ear turns round: it is nearly something
      he knows. A Polish W must sound like some other letter.
  - instead: vio
    if: { at: stall, flag: hooded }
    say: >-
      "Vio!" you say, and Bishop leans into the collar like a boat leaving a quay.

      You go down through the village with the sledge hissing behind. Nobody sees you. At every
      house in Pit Row somebody is standing at the window, carefully not seeing you, and one of them
      has gritted the bridge.

      At the tunnel you load the tub. Bishop smells the dark and shakes off the muffler, and you
      wind it on again.
    move:
      bishop: tunnel mouth
      sobol: tunnel mouth
      slate: tunnel mouth
      worn collar: tunnel mouth
      muffler: player
    set: underway
    score: 5
    go: tunnel mouth
  - instead: vio
    if: { at: stall, flag: harnessed }
    say: >-
      That is the word! Bishop walks smartly to the hatch, sees the glare of the snow and the whole
      enormous sky, and walks smartly backwards. He is shaking. He would be all right if he could
      not see it.
  - instead: [say giddy up, say gee up, say walk on, say go, say come on]
    if: { near: bishop }
    say: Bishop waits for you to say it in Polish.

  # Under the hill
  - after: go
    if: { flag: underway }
    move: &follow { bishop: here, sobol: here, slate: here, worn collar: here, tub: here }
  - instead: [vio, follow, lead bishop, enter arch, go in]
    if: { at: tunnel mouth, flag: underway }
    say: The wheels begin to rumble, and the hill closes over you.
    go: long straight
    move: *follow
  - instead: &urge [go south, vio, push bishop, pull bishop, push tub]
    if: { at: long straight, not: { flag: fallen }, count: { urgings: 2 } }
    end: buried
  - instead: *urge
    if: { at: long straight, not: { flag: fallen } }
    add: { urgings: 1 }
    say:
      - if: { count: { urgings: 1 } }
        say: >-
          Bishop does not move, and his ears stay flat. He is listening to something. A long way
          off, a train whistles.
        else: >-
          Bishop trembles, and Mr. Sobol shakes his head hard. If you insist once more the pony will
          go, against everything he knows, and it will end badly.
  - instead: [wait, sit, say whoa, say wait, say stop, lead bishop, follow]
    if: { at: long straight, not: { flag: fallen } }
    say: >-
      You wait. You think of the train, and you go on waiting. It is the hardest thing you have done
      all night.

      Twenty yards ahead, with no fuss at all, the roof sits down on the rails.

      When the noise has finished, Bishop puts his hoof down. Mr. Sobol writes something, but his
      hand is not steady enough to read. There is a low opening to the southeast.
    set: fallen
    count: { urgings: 0 }
    score: 5
  - instead: go south
    if: { at: long straight }
    say: That way is solid rock now. The side track goes southeast.
  - instead: [vio, follow, lead bishop]
    if: { at: long straight }
    say: Bishop ducks into the side track, and you duck after him.
    go: five ways
    move: *follow
  - instead: [switch off lantern, cover lantern, tie muffler to lantern, put muffler on lantern]
    if: { at: five ways, on: lantern }
    say: >-
      You blow out the candle. You have never seen so much nothing.

      For a moment no one breathes. Then the harness creaks, as Bishop understands that he is in
      charge. A tail brushes your hand, and you take hold. It is pulling you south.
    switch-off: lantern
    score: 5
  - instead: [vio, follow]
    if: { at: five ways, off: lantern }
    go: halt
    move: *follow
    switch-on: lantern
    say: &relit Mr. Sobol strikes a match, and lights your lantern again.
  - instead: [go, vio, follow, lead bishop]
    if: { at: five ways, on: lantern }
    say: >-
      You pick a road, and Bishop follows your light, trusting you completely. The road bends, and
      bends, and here you are again. If only he would do the choosing.
  - after: go south
    if: { at: halt }
    switch-on: lantern
    say: *relit

  # The Special
  - instead:
      - put muffler on lantern
      - tie muffler to lantern
      - cover lantern
      - use muffler on lantern
      - use lantern on muffler
      - put lantern in muffler
    if: { at: halt, not: { flag: reddened } }
    say: >-
      You wind the muffler round the glass, and the snow turns red for yards. Now the driver has
      only to notice it.
    remove: muffler
    set: reddened
  - instead: [put muffler on lantern, tie muffler to lantern, use muffler on lantern]
    say: >-
      The light shines through, a fine strong red. That might be useful somewhere. You put the
      muffler back on.
  - instead: &signal
      - wave
      - flag anything
      - use lantern
      - look under lantern
      - show lantern to anything
    if: { at: halt, flag: reddened }
    say: >-
      You swing the red light over your head. The engine whistles, screams, and comes sliding down
      the platform in a cloud of sparks, and stops with its buffers beside Bishop, who has seen
      bigger.

      The vans are empty. Not another grower in Yorkshire has got through. The buyer climbs down in
      his London shoes, opens one box, and takes off his hat. He pays double.

      You come home over the top behind the snowplough, asleep on Mr. Sobol's coat. It is four
      minutes to eight.
    score: 5
    set: morning
    move:
      money: player
      gran: paddock
      tranter: paddock
      bishop: paddock
      sobol: paddock
      slate: paddock
      worn collar: paddock
    go: paddock
  - instead: wave muffler
    if: { at: halt }
    say: >-
      It is the right colour, but in the dark the driver will never see it. It needs a light inside
      it.
  - instead: *signal
    if: { at: halt }
    say: The driver will take a yellow light for somebody saying hello. It has to be red.

  # Morning
  - instead:
      - give money to tranter
      - show money to tranter
      - pay tranter
      - pay bishop
      - use money on tranter
      - use money
    if: { flag: morning, has: money }
    say: >-
      Miss Tranter counts it twice, writes "Pony, one: sold," and rules two lines under Thorpe Pit.
      Down in the lane a van has drawn up. She turns and gives it a small, dreadful smile, and it
      goes away.

      "The collar is Board property," she says. "He will not be needing it."
    remove: money
    set: paid
  - instead: give money to gran
    say: >-
      "Not me, you lemon. Her."
  - instead: &unbuckle
      - take worn collar
      - take off worn collar
      - free worn collar
      - free bishop
      - pull worn collar
      - open worn collar
    if: { flag: paid }
    say: You undo the buckle and lift the collar over his ears.
    score: 5
    end: home
  - instead: *unbuckle
    say:
      - if: { flag: morning }
        say: Miss Tranter coughs. He is the Board's pony until he is paid for.
        else: Not yet. He has one more shift to do.
  - instead: vio
    if: { at: [halt, paddock], near: bishop }
    say: Bishop looks at you. He has arrived.

  # Sounds in the night
  - every: turn
    if: { at: [yard, farm gate, pit row, bridge, allotments, turntable], chance: 8 }
    say: Somewhere a roof lets go of its snow.
  - every: turn
    if: { at: kitchen, chance: 12, not: { flag: found } }
    say: Gran glances towards the shed, sees you notice, and glares at the dresser instead.
  - every: turn
    if: { at: stall, chance: 15, not: { flag: hooded } }
    say: Bishop tries your sleeve, in case it has changed.

endings:
  home:
    result: won
    say: >-
      Bishop stands there. He waits for the word, and nobody says it. He takes a step on his own
      account, and then another, and looks up, and the sky stays where it is. Then he folds his
      legs, lies down in the snow, and rolls, with all four feet going, like a foal.

      "Dobry konik," says Mr. Sobol, in a voice like a gate. Good little horse.

      Gran has something in her eye, and says it is the rhubarb. "Keep a thing in the dark long
      enough," she says, "and it'll go looking for the sun." She blows her nose. "Well, don't stand
      there, any of you. There's one box I kept back, and I'm making a crumble."
  buried:
    result: lost
    say: >-
      Bishop goes, because you asked. Twenty yards on he bolts, dragging you with him, and the roof
      comes down on the tub.

      Nobody is hurt. It takes until nine in the morning to find another way out, and by then the
      train has gone, and the dealer's van is waiting. Bishop did try to tell you.
  reward:
    result: lost
    say: >-
      Miss Tranter reads it through, and takes a pound note from the drawer without looking at you.
      Then she picks up the telephone.

      It is a whole pound. You never do find anything you want to spend it on.

hints:
  - if: { flag: paid }
    nudges:
      - Bishop has finished work for good.
      - He is still dressed for it.
      - REMOVE COLLAR.
  - if: { flag: morning }
    nudges:
      - It is nearly eight o'clock.
      - Miss Tranter will sell Bishop to the first person with twelve pounds.
      - GIVE MONEY TO TRANTER.
  - if: { flag: reddened }
    nudges:
      - You have a red light. The driver has not noticed it.
      - The notice says what to do with one.
      - WAVE LANTERN.
  - if: { at: halt }
    nudges:
      - Read the notice.
      - You have a light, and you have something red.
      - WRAP MUFFLER ROUND LANTERN.
  - if: { at: five ways, off: lantern }
    nudges:
      - Bishop knows the way.
      - Go where his tail is pulling you.
      - Go SOUTH.
  - if: { at: five ways }
    nudges:
      - One of the three of you is not lost. Ask Mr. Sobol about the way.
      - While there is a light, Bishop thinks that you know best.
      - PUT OUT LANTERN.
  - if: { flag: fallen }
    nudges:
      - The straight way is blocked.
      - There is a side track.
      - Go SOUTHEAST.
  - if: { at: long straight }
    nudges:
      - Bishop has stopped like this once before. Gran told you about it.
      - The banner in the Institute says what to do when he stops.
      - WAIT.
  - if: { flag: underway }
    nudges:
      - Everything is ready.
      - The halt is on the other side of the hill.
      - Go SOUTH.
  - if: { flag: hooded }
    nudges:
      - Bishop needs to hear his word. Mr. Sobol wrote WIO, but how would he say it?
      - His name is spelled Witold, and Gran calls him Vitold.
      - Beside Bishop, SAY VIO.
  - if: { flag: harnessed }
    nudges:
      - Bishop has lived underground, and is afraid of the sky.
      - Gran brought him here with his eyes covered. You have something soft.
      - PUT MUFFLER ON BISHOP.
  - if: { flag: planned, in: { hung collar: baths } }
    nudges:
      - Bishop's collar is in the roof of the baths. Its winch is above the boiler house.
      - The stairs take too long. What else goes from the gallery to the baths?
      - In the gallery, TURN WINCH, then ENTER CHUTE, then TAKE COLLAR.
  - if: { flag: planned, in: { brass key: tranter } }
    nudges:
      - >-
        Miss Tranter, in the pit office, has the tunnel key, and is longing for a reason to give it
        to you.
      - Read the rule book in the Institute, south of Pit Row.
      - In the office, ASK TRANTER ABOUT RULE 41.
  - if: { flag: planned, locked: grille }
    nudges:
      - Miss Tranter gave you a brass key.
      - The grille is at the tunnel mouth, east of the turntable.
      - With the brass key, UNLOCK GRILLE.
  - if: { flag: planned, in: { grease: gran } }
    nudges:
      - The tub is on the turntable, and the crank has seized.
      - Gran has been treating something else that seized up.
      - In the kitchen, ASK GRAN FOR GREASE.
  - if: { flag: planned, not: { flag: greased } }
    nudges:
      - Goose grease is good for machinery.
      - Take the jar to the turntable, east of the pit yard.
      - GREASE CRANK.
  - if: { flag: planned, in: { tub: turntable }, count: { bearing: 2 } }
    nudges:
      - The tub is pointing at the tunnel.
      - It only needs starting.
      - At the turntable, PUSH TUB.
  - if: { flag: planned, in: { tub: turntable } }
    nudges:
      - The tub has to go to the tunnel, and it only rolls forward.
      - The crank turns it a quarter at a time.
      - At the turntable, TURN CRANK until the tub points east.
  - if: { flag: planned }
    nudges:
      - There is one thing left on Mr. Sobol's list.
      - Take the collar back to the far end of the long shed.
      - PUT COLLAR ON BISHOP.
  - if: { flag: confessed, in: { hung tally: nowhere } }
    nudges:
      - Mr. Sobol is in his pigeon loft, south of the bridge, east of the farm gate.
      - He will not believe you without something of Bishop's.
      - SHOW TALLY TO SOBOL.
  - if: { flag: confessed, in: { mints: snap tin } }
    nudges:
      - You need Bishop's tally, and he wants something for it.
      - Look at the photograph in the front room.
      - In the front room, OPEN TIN and TAKE MINTS.
  - if: { flag: confessed }
    nudges:
      - You need Bishop's tally, and he wants something for it.
      - The mints were never for Grandad.
      - GIVE MINTS TO BISHOP.
  - if: { flag: found }
    nudges:
      - Somebody put that pony there.
      - Somebody who was crossing the yard at three in the morning.
      - In the kitchen, ASK GRAN ABOUT PONY.
  - if: { flag: pulled }
    nudges:
      - Rhubarb does not sneeze.
      - Go to the far end, north of the long shed, and look at the sacking.
      - PULL SACKING.
  - if: { in: { frozen key: yard } }
    nudges:
      - Gran dropped the shed key in the yard. Look at the ice.
      - There is something hot on the kitchen range.
      - TAKE KETTLE, and in the yard POUR KETTLE ON ICE.
  - if: { in: { lantern: cart shed }, wearing: hat }
    nudges:
      - The lantern is under the goose, in the cart shed.
      - In that hat, he will take you for Gran.
      - In the cart shed, TAKE LANTERN.
  - if: { in: { lantern: cart shed } }
    nudges:
      - The lantern is under the goose, in the cart shed. Ask Gran about him.
      - He knows Gran only by her hat, which is in the front room.
      - WEAR HAT, and in the cart shed TAKE LANTERN.
  - unless: { flag: candled }
    nudges:
      - The lantern needs a candle, and Gran keeps them in the pantry.
      - Nothing is in the tin that it says. Which would nobody open?
      - In the pantry, OPEN SAGO TIN. Then PUT CANDLE IN LANTERN.
  - if: { off: lantern }
    nudges:
      - The candle needs a flame.
      - Everything in the house is lit from the range.
      - In the kitchen, LIGHT LANTERN.
  - if: { locked: green door }
    nudges:
      - The rhubarb is through the packing shed, north of the yard.
      - The iron key fits the green door.
      - In the yard, UNLOCK DOOR.
  - nudges:
      - The rhubarb is north of the packing shed, and there is a knack to picking it.
      - Read the rhyme in the packing shed.
      - In the long shed, TWIST RHUBARB.
