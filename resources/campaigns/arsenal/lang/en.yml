name: The Arsenal
description: Five new towers, and the enemies that a beam cannot stop.
level1:
  title: The Gorge
  intro: >-
    The road runs far below the only ledges, where no Basic Tower reaches. Take the Longbow from
    your inventory: it shoots slowly, but far and hard.
  outro: Nothing moves in the gorge.
level2:
  title: The Warren
  intro: >-
    They pour out of the burrows by the hundred, and some of them split. The Bombard hits all
    that stand near its target, as long as they are on the ground.
  outro: The burrows are quiet again.
level3:
  title: Eagle Pass
  intro: >-
    No maze holds what flies, and these fly fast. The Skyguard shoots at nothing else, so keep a
    few towers for those that walk.
  outro: The sky over the pass is yours.
level4:
  title: The Shield Wall
  intro: >-
    Beams glance off their shields, and only the number of hits counts. The Storm Coil strikes
    often, and its lightning jumps from one to the next.
  outro: The shields lie in the grass.
level5:
  title: The Salt Road
  intro: >-
    These raiders carry no gold at all. Only a Market pays, after each wave. Build as many as you
    dare, as early as you can.
  outro: The caravans are moving again.
level6:
  title: The Iron March
  intro: >-
    Their armour is ten times as thick as usual, and their purses are full. Hit hard, crush it or
    burn through it, and let a Gold Mine count the spoils.
  outro: Good iron, for the next towers.
level7:
  title: The Great Muster
  intro: >-
    All of them come at once, through two gates. No one tower will do. Read each wave before you
    call it.
  outro: They fall back, and only the bridge is left.
level8:
  title: The Long Bridge
  intro: >-
    There is no room for a maze on the bridge, and the banks are twelve blocks from it. Crowds and
    healers take turns, so bring an answer to each.
  outro: The arsenal has held, and you know every piece in it.
