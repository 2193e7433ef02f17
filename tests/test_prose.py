"""Lint of rule texts, alone and against a game. `«12»` marks a total: it is right, and must be flagged once changed."""

import json
import random
import re

import pytest
from rulewright.validator.lint import Options, lint
from rulewright.validator.prose.glossary import key_of

ADD_UP = [
    "{% comment %}\nOld list. {% endcomment %}\n\n- «20» cards (12 items, 8 events)",
    "| Step | What to do |\n|-|-|\n| 1 | Take the «20» tokens (12 red, 8 blue). |\n| 2 | Draw a hand. |",
    "<table><tr><td>«31» guard cards:<br>- 12 patrols<br>- 14 tolls<br>- 5 edicts</td><td>3 posts</td></tr></table>",
    "<h2>Deck</h2>\n<ul>\n<li><p>There are <b>«27»&nbsp;cards</b>:</p>\n\n<ul><li>3 Fools<li>24 Knaves</ul></li></ul>",
    "<table>\n<tr><th>Card<th>Qty\n<tr><td>Spy<td>9\n<tr><td>Monk<td>4\n<tr><td>Total<td>«13»\n</table>",
    "```\nBox («88» cards)\n├─ Plans: 52\n│  ├─ Raid: 20\n│  └─ Hide: 32\n├─ Foes: 24\n└─ Aides: 12\n```",
    "- [x] Logs: 28\n- [x] Gusts: 11\n- [ ] Sparks: 5\n- [x] Total: «44» cards",
    "> 🔵 8 + 🔵 6 + 🔵 3 = «17» ✅",
    "### Deck («46» cards, in order)\n\n| Card | Copies |\n|-|-|\n| Hop | 20 |\n| Leap | 17 |\n| Heron | 9 |",
    "- The deck has «18» cards\n\n# Cards\n\n| Card | Copies |\n|-|-|\n| Spy | 9 |\n| Monk | 6 |\n| Earl | 3 |",
    "### Cap (x24)\n\nPass 1.\n\n### Truffle (x3)\n\nWorth 9.\n\n### Slug (x7)\n\nEats 2.\n\n**Total: «34» cards**",
    "The pack has «11» cards.\n\n- Wrecker\n  - Quantity: 2\n- Lookout\n  - Quantity: 6\n- Pilot\n  - Quantity: 3",
    "- Tier I — 32 cards\n- Tier II — 24 cards\n- Tier III — 14 cards\n\nTotal: «70» cards",
    "«66» cards:\n54 Pickle cards\n(30 sour, 24 sweet)\n8 Swap cards\n4 Brine cards",
    "Total: «76» tiles\n\n- Lagoon 1-6 x9 = 54\n- Reef 1-6 x3 = 18\n- Volcano x4 = 4",
    "A deck of «45» Move cards, 20 of them strikes, 15 steps and 10 parries.",
    "The board has «49» squares, 24 green, 20 brown and 5 white.",
    "- Act I: 2 guards, 4 lasers, 11 alarms («17» cards)",
    "The box has «16» idols: 7 Green Herons 3 White Moths 6 Red Apes",
    "The deck is «50» cards, five suits with ten cards apiece.",
    "So there are 4 suits × 13 = «52», and you hold 5.",
    "- Starters: «40» (4 players x 10)",
    "| Part | Qty | Notes |\n|-|-|-|\n| Cocoons | «60» | 15 in each of 4 colours |\n| Lamp | 1 | Card |",
    "|Players|Cats|Strays|Dogs|\n|-|-|-|-|\n|5|3|1|1|\n|6|4|1|1|\n|8|5|2|1|\n|«11»|6|3|2|",
    "|Coin|Number|Worth|\n|-|-|-|\n|2 gp|40|80|\n|5 gp|20|«100»|\n|20 gp|12|240|\n|50 gp|6|300|",
    "- «21» meeples (5 each in red, blue, green and yellow, plus the thief)",
    "- 12 red cubes\n- 12 blue cubes\n- 1 cloth bag\n\nThat makes «24» cubes.",
    "| Source | Points |\n|-|-|\n| Towns | 10 |\n| Fields | 6 |\n| Subtotal | 16 |\n| Bonus | 4 |\n| Total | «20» |",
    "| Item | Qty |\n|-|-|\n| Red cards | 30 |\n| of which foil | 4 |\n| Blue cards | 10 |\n| Total | «40» |",
    "| Category | Ana |\n|-|-|\n| Farms | 12 |\n| Roads | 7 |\n| Penalty | 2 |\n| Total | «17» |",
    "| Card | Copies | Value |\n|-|-|-|\n| Spy | 5 | 1 |\n| Monk | 2 | 2 |\n| Earl | 1 | 7 |\n| Total | «8» | 16 |",
    "The deck has «52» cards. Of these, 4 are Comets, 12 are Moons, and the remaining 36 are Stars.",
    "There are «30» tiles: 6 show a volcano, 4 show a lagoon, and the other 20 are plain jungle.",
    "- «64» Land tiles, of which 40 are plains, 23 are mountains and 1 is the starting tile",
    "## «19» Terrain Hexes\n\n4 hills, 5 woods, 6 fields, 3 lakes and 1 waste.",
    "**«15» Ship Miniatures**\n(6 Sloops, 5 Brigs, 4 Galleons)",
    "Build the deck from 18 Road cards + 9 Town cards + 3 Bandits = «30» cards.",
    "- 14 Sheep\n- 10 Pigs\n- 8 Cows\n\nThat makes «32» animals in all. Put them in the pen.",
    "| Players | Loyal | Spies | Total cards |\n|-|-|-|-|\n| 5 | 3 | 2 | 5 |\n| 6 | 4 | 2 | 6 |\n| 7 | 4 | 3 | «7» |",
    "«12» item cards:\n\n- Rope x6\n- Map x 4\n- Lantern ×2\n",
    "«12» item cards:\n\n- 6x Rope\n- 4 x Map\n- 2× Lantern\n",
    "«12» item cards:\n\n- Rope (6)\n- Map (4)\n- Lantern (2)\n",
    "«12» item cards:\n\n- 6 Ropes\n- 4 Maps\n- 2 Lanterns\n",
    "«12» item cards:\n\n- Rope: 6\n- Map: 4\n- Lantern: 2\n",
    "«12» item cards:\n\n- Rope 6\n- Map 4\n- Lantern 2\n",
    "«12» item cards:\n\n- Rope - 6 cards\n- Map - 4 cards\n- Lantern - 2 cards\n",
    "«12» item cards:\n\n- six Ropes\n- five Maps\n- a Lantern\n",
    "«12» item cards (found by searching):\n\nRope x6 (Gain 3 gold)\n\nMap x4\n\nLantern x2\n",
    "«12» item cards:\n\n1. Rope x6\n2. Map x4\n3. Lantern x2\n",
    "«12» weapons:\n\n- M-16 x6\n- Agent 9 x4\n- d6 x1\n- Type 99 Rifle x1\n",
    "## Item cards («12»)\n\n- 6 Ropes\n- 4 Maps\n- 2 Lanterns\n",
    "## «12» Item Cards\n\n- 6 Ropes\n- 4 Maps\n- 2 Lanterns\n",
    "## Item cards: «12»\n\n- 6 Ropes\n- 4 Maps\n- 2 Lanterns\n",
    "## Item cards - «12» total\n\n- 6 Ropes\n- 4 Maps\n- 2 Lanterns\n",
    "## Cards («20»)\n\n### Items (12)\n\n### Events (8)\n",
    "**«12» item cards**\n\n* 6 Ropes\n* 4 Maps\n* 2 Lanterns\n",
    "- «20» cards\n  - «12» items\n    - 6 Ropes\n    - 6 Maps\n  - 8 events\n- 1 board\n",
    "- «20» cards, consisting of:\n  - 12 items\n  - 8 events\n",
    "- «20»x cards\n  - 12x item\n  - 8x event\n",
    "- «20» cards\n  - Items\n    - 6 Ropes\n    - 6 Maps\n  - 8 events\n",
    "- «20» cards (12 items, 8 events)\n",
    "- **«16» Rafts** — 4 green, 4 white, 4 black, 4 orange\n",
    "- «21» relics (7 types, 3 of each)\n",
    "- «20» sailors (5 in each colour: white, orange, teal and brown)\n",
    "- «44» cargo cards (10 each of Salt, Wool, Tin and Amber, and 4 Wilds)\n",
    "- «96» cubes (24 in 4 colours)\n",
    "- «20» (4 × 5) counters in four colours\n",
    "- «65» fame tokens with values 50 (x5), 10 (x30) and 1 (x30)\n",
    "- «38» goods — There are three types of goods: 10 Fur, 16 Wood, 12 Ore.\n",
    "- «20» enemies:\n  - Dwarves: Minions x6, Boss x1\n  - Orcs: Minions x12, Boss x1\n",
    "- «48» gems\n  *(16 in each of the following colours: blue, red and green)*\n",
    "- «36» markers (4 colours x 9)\n",
    "- «18» number cards (2x 1–9)\n",
    "- «104» cards (two 52-card decks)\n",
    "- «20» notes (5 each of $10,000, $20,000, $30,000 and $40,000)\n",
    "- «20» coaches (4 each of 3, 4, 5, 6, and 7 horses)\n",
    "- «18» ships (6 sloops | 6 cutters | 6 junks)\n",
    "- «26» ships\n  5 sloops, 4 junks, 9 frigates, 8 galleons.\n",
    "- «93» patients (in 3 colours: 48 white, 28 yellow, 17 red)\n",
    '- «42» wounds — 36 "1 wound," 6 "3 wounds"\n',
    "- «200» cards:\n  - 4 decks, each containing 8 Monks and 2 Guards\n  - 160 market cards\n",
    "- «10» spirits: 4x Hag, 2x Will o' the Wisp, 4x Wraith\n",
    "The «9» pieces differ. There are: 2 pieces with a hole, 3 pieces with a peg, and 4 pieces with both.\n",
    "- «20» cards (12 items and 8 events)\n",
    "- «20» cards (12 items + 8 events)\n",
    "- «20» cards (12 red / 8 blue)\n",
    "- «20» cards [12 red, 8 blue]\n",
    "- «20» coins (12x 1-value, 8x 5-value)\n",
    "- «20» coins (12 × $1, 8 × $5)\n",
    "- «20» coins (12 of value 1, 8 of value 5)\n",
    "- «20» coins: 12 worth 1 and 8 worth 5\n",
    '- «20» coins (12 "1s" and 8 "5s")\n',
    "- «20» cards: 12 items; 7 events; 1 curse\n",
    "- «20» cards — 12 items, 7 events, and one curse\n",
    "- «20» cards (Items x12, Events x8)\n",
    "- «20» cards: Items (12), Events (8)\n",
    "- «20» cards, 12 red and 8 blue\n",
    "- Cards («20»): 12 items, 8 events\n",
    "The deck has «20» cards: twelve items and eight events.\n",
    "The deck holds «twenty» cards: twelve items and eight events.\n",
    "The «20»-card deck consists of 12 items and 8 events.\n",
    "Build a «10» card starting deck:\n\n- 7 Coppers\n- 3 Farms\n",
    "There are «20» cards in the deck:\n\n- 12 items\n- 8 events\n",
    "Shuffle 12 items and 8 events, for a total of «20» cards.\n",
    "- «60» cubes in 5 colours (12 of each)\n",
    "- «60» cubes (12 each in 5 colours)\n",
    "- «60» cubes (12 in each of 5 colours)\n",
    "- «48» cubes (12 each of red, blue, green and black)\n",
    "- «48» cubes (12 per player)\n",
    "- «52» cards (4 suits of 13 cards each)\n",
    "- «52» cards (4 suits, numbered 1-13)\n",
    "- «54» cards:\n  - 4 suits of 13 cards each\n  - 2 jokers\n",
    "- «28» cards:\n  - 2 sets numbered 1-13\n  - 2 jokers\n",
    "- «42» cards:\n  - 4 each of the numbers 1 to 10\n  - 2 jokers\n",
    "- «20» cards:\n  - 10-12 items\n  - 8 events\n",
    "She scores «11» points (7 + 4).\n",
    "She scores «11» points (7 for her tower, plus 4 for her wall).\n",
    "He takes «5» cards from the deck (2 cards as an action and 3 more cards as a bonus).\n",
    "Her score is 7 + 3 + 1 = «11».\n",
    "«12» item cards:\n\n| Card | Cost | Count |\n|---|---|---|\n| Rope | 1 | 6 |\n| Map | 2 | 6 |\n",
    "| Card | Qty |\n|---|---|\n| Rope | 6 |\n| Map | 6 |\n| **Total** | **«12»** |\n",
    "- 6 Ropes\n- 4 Maps\n- 2 Lanterns\n- Total: «12»\n",
    "«12» item cards:\n\n| Card | Rope | Map | Lantern |\n|---|---|---|---|\n| Copies | 6 | 4 | 2 |\n",
    "- **«30» Crates.** 12 oak, 10 pine and 8 elm. They hold the cargo.\n",
    "- **«40» lanterns**, in 5 colours (8 of each colour).\n",
    "- «45» Tide cards numbered 1 to 9 (in 5 colours)\n",
    "- «32» starting tiles (8 × 4 players)\n",
    "- «24» bonus chits with two faces (10x1, 8x2, and 6x4)\n",
    "- «12» beasts: 4 wolves, 3 boars, Great Bear, griffin, 3 hawks\n",
    "- «36» wall tiles, specifically 12 each of Stone, Brick, and Timber\n",
    "- Cubes: «60» cubes worth 1 (20 each of salt, tin, wool) and «9» bars worth 5 (3 salt, 3 tin, 3 wool)\n",
    "- «20» cards\n  - 12 items\n  - 8 events\n  - There are 2 sorts of item.\n",
    "- «20» Portraits, divided among three painters:\n  - 6 by Ash\n  - 7 by Elm\n  - 7 by Yew\n",
    "- 3 sets of 8 oars («24» total)\n",
    "- «4» hero figures (Smith, Old Sailor, Nun, Thief)\n",
    "- «3» ship parts:\n  - mast\n  - rudder\n  - main sail\n",
    "- «22» gates (2x red, tan, grey, white, pink; 4x blue, green, black)\n",
    "- «4» markers (1 per player colour: red, blue, yellow, green)\n",
    "- «4» heroes (Hermes, Ada, Bo, Cy)\n",
    "- «30» cards:\n  - A – 12 items\n  - B – 10 events\n  - (C) 8 quests\n",
    "- **G** «18» cards (12 goals and 6 layouts)\n",
    "| Qty | Part |\n|---|---|\n| «8» | chips (4 pink and 4 blue) |\n| 2 | dice |\n",
    "«33» figures:\n\n- Hill tribe — 11 Figures\n- Marsh tribe — 12 Figures\n- Sea tribe — 10 Figures\n",
    "- Coins x«44» (1 Groat x32, 3 Groats x12)\n",
    "1 Board • «70» Chips (35 Attack, 25 Influence, 10 Health) • 4 Dice\n",
    "- «20» columns (x4, x4, x6, x6) to stand on the board\n",
    "| Set | Red | Blue | Total |\n|-|-|-|-|\n| Base | 12 | 8 | «20» |",
    "| Set | Red | Blue | Total |\n|-|-|-|-|\n| Base | 12 | 8 | «20» |\n| Extra | 4 | 3 | «7» |",
    "| Component | Qty | Details |\n|-|-|-|\n| Cubes | «20» | 12 red, 8 blue |\n| Dice | 4 | |",
    "| Component | Qty |\n|-|-|\n| Cards | «20» |\n| – Items | 12 |\n| – Events | 8 |\n| Dice | 4 |",
    "**«47» action cards**\n20 Attack\n15 Defend\n12 Flee",
    "Attack: 20\nDefend: 15\nFlee: 12\n**Total: «47»**",
    "Attack: 20\n\nDefend: 15\n\nFlee: 12\n\n**Total: «47»**",
    "1. «47» action cards\n   a. 20 Attack\n   b. 15 Defend\n   c. 12 Flee\n2. 4 dice",
    "«47» action cards: • 20 Attack • 15 Defend • 12 Flee",
    "20 Attack + 15 Defend + 12 Flee = «47»",
    "Shuffle 12 forest tiles and 8 lake tiles to make a stack of «20».",
    "Shuffle the 12 forest tiles and the 8 lake tiles together to form a deck of «20» tiles.",
    "The game has «47» action cards. 20 are Attacks, 15 are Defends and 12 are Flees.",
    "There are «47» action cards in the game.\n\nThere are 20 Attack cards, 15 Defend cards and 12 Flee cards.",
    "The «47» action cards are split into 20 Attack, 15 Defend and 12 Flee.",
    "- «9» dice: 4 white, 4 black and a red one",
    "The box holds «47» action cards:\n\n20 Attack, 15 Defend and 12 Flee.",
    "- «47» action cards, of which 20 are Attacks, 15 Defends and 12 Flees",
]
OTHER_MARKUP = [
    ("a.txt", "Card      Cost   Qty\nRope      1      7\nMap              5\nTotal            «12»"),
    ("a.txt", "«12» item cards:\nCard\tCost\tQty\nRope\t1\t7\nMap\t\t5\n"),
    ("a.wiki", "== Box ==\n* '''«20» cards'''\n** 12 [[Item|items]]<ref>page 3</ref>\n** 8 events\n"),
    ("a.wiki", '== «12» items ==\n{| class="wikitable"\n! Card !! Copies\n|-\n| Rope || 6\n|-\n| Map || 6\n|}\n'),
    ("a.txt", "== Box ==\n* «20» cards\n** 12 items\n** 8 events\n"),
    ("a.txt", "CONTENTS\n• «20» cards\n   • 12 items\n   • 8 events\n• 1 board\n"),
    ("a.txt", "«12» item cards:\nCard\tCopies\nRope\t6\nMap\t6\n"),
    (
        "a.txt",
        "«12» item cards:\n\nCard      Cost  Qty\n--------  ----  ---\nOld Rope  3     7\nMap       1     5\n",
    ),
    ("a.txt", "Card        Copies\nLong Rope   7\nMap         5\nTotal       «12»\n"),
    ("a.txt", "The box holds a board, a bag of sand, a small brass bell and «20» cards: 12 items\nand 8 events.\n"),
]
NO_CLAIM = [
    "Five dice consisting of two groups: one group of three alike and another group of two alike.",
    "<div>\n<![odd]> 12 cards <![ 3",
    "52 cards:\n\n- 24 Workers\n- 16 Buildings\n- <del>10</del> 12 Events",
    "A group of five scores 5<sup>2</sup> + 2 = 27 points.",
    "40 cards:\n\n- 20 Imps\n- 20 Orcs\n\n{% comment %}\n- 4 Curses\n{% endcomment %}",
    "Your bag can hold 12 items. You begin with:\n\n- 5 rations\n- 3 torches\n- 2 ropes",
    "Each player starts with 20 gold.\n\n| Item | Gold |\n|-|-|\n| Sword | 9 |\n| Shield | 6 |\n| Boots | 4 |",
    "The deck has 36 cards.\n\n|Card|Qty|Card|Qty|\n|-|-|-|-|\n|Imp|10|Elf|2|\n|Orc|8|Ent|4|\n|Bat|12| | |",
    "A booster has 15 cards:\n\n- 10 commons\n- 4 uncommons\n- 1 rare\n- 1 in 3 packs has a foil",
    "Each company has 10 shares: 1 founder's certificate (2 shares) and 8 single shares.",
    "|Roads|Tickets|Failed|Score|\n|-|-|-|-|\n|38|30|6|62|\n|20|9|0|29|\n|31|12|0|43|\n|17|5|0|22|",
    "Shuffle these into the 48 cards of the base game.\n\n- 20 Ship cards\n- 14 Cargo cards\n- 10 Storm cards",
    "Play with 40 cards. Remove 12 red cards, 11 blue cards and 13 green cards.",
    "# A\n\n## Standard game\n\nThe Boss has 20 Health.\n\n## Short game\n\nThe Boss has 12 Health.",
    "".join(f"## {at}\n\nThere are {n} Imps in the supply.\n\n" for at, n in (("Mill", 12), ("Inn", 16), ("Fen", 20))),
    "- Each player gets 20 in chips: ten 1s and two 5s",
    "- 4 starter decks of 10 cards\n- 42 market cards\n- 12 wreck cards\n- 1 spanner\n\nThat makes 94 cards in all.",
    "Bones (14)\nSkull (1), Jaw (13)\n\nStaff (9)\nCook (2), Aide (7)\n\nDuds (9)\nRock (1), Tin (8)\n\nTotal: 32",
    "20 cards: A (9), K (5), Q (4), J (3), 10 (1) in four suits.",
    "- 30 number cards\n- 5 Stop cards\n- Total of 10 zap cards\n  - 6 plain zaps, 4 double zaps",
    "- 12 modules (4 per ring, 3 rings)",
    "### Reeds (11 tiles)\n\n- Thatch (5 tiles)\n- Eel (4 tiles)\n- Path (2 tiles)\n- Can build: Hut",
    "- 33 cards (30 suit cards in oil, wick and glass, plus 3 moths)",
    "- 36 fox cards\n- 1 board\n- 4 help cards\n- 24 study cards\n- 6 patron cards",
    "The army has 34 figures, being 20 of foot, 8 of horse, 4 guns and a pair of generals.",
    "He holds 8 counters, which score 5 VP for the fleet and 4 VP for the port.",
    "Sort them by their backs (30 A cards, 20 B cards, and 9 C cards).",
    "She rolls four dice and gets 7, 5, 6 and 8, for a total of 26.",
    "He has 3 in hand, and with 2 x 4 = 11 he wins.",
    "<pre>12 cards: 6 red, 5 blue</pre>\n\n<!-- 12 cards: 6 red, 5 blue -->",
    "- 8 Knight figures (3 Attack, 4 Defence, 2 Move)",
    "- 6 Ogre cards (2 Health, 3 Damage)",
    "- 4 player boards (3 slots, 2 tracks)",
    "- 5 dice (2 swords, 2 shields, 2 blanks)",
    "- 5 combat dice (3 hit faces, 2 miss faces, 1 blank face)",
    "- 30 tiles (18 with roads, 16 with rivers; some have both)",
    "- 30 tiles: 18 roads and 16 rivers. Some tiles have both.",
    "- 30 coins (20 silver, 5 gold; a gold counts as 2)",
    "- 24 cubes: 12 red, 12 blue, and 1 cloth bag",
    "- 24 cubes:\n  - 12 red\n  - 12 blue\n  - 1 cloth bag",
    "| Value | Qty |\n|-|-|\n| 3 | 12 |\n| -1 | 6 |\n| -3 | 9 |",
    "- 110 cards (63 × 88 mm)\n- 54 tiles (57 × 87)\n- 8 boards (5 × 5 spaces)\n- 20 tracks (5 cm, 7 cm and 10 cm)",
    "- 16 Bonus tiles (4 points, 5 points, 6 points)",
    "- 20 Monster figures\n    - 3 of these are bosses\n    - 9 of these can fly",
    "- 33 Tool cards: 11 Axes, 11 Picks, 11 Saws, 3 of them golden",
    "- 28 dominoes (7 doubles; 7 show a blank; 7 show a six)",
    "- 8 Boss cards (4 bosses, 2 levels)",
    "- 6 Faction packs:\n  - 1 board\n  - 1 leader\n  - 3 banners",
    "Lena rolls 3 dice (2 hits and 2 shields). Tom plays 4 cards (3 swords and 2 boots), then draws.",
    "## 24 Harbour tiles\n\n6 are used with 2 players, 9 with 3 players, and 12 with 4 players.",
    "There are 30 tiles, of which 20 are forest and 16 have a road.",
    "There are 30 tiles, of which 6 are lakes and 4 are towns.",
    "2 wheat + 3 ore = 1 city.",
    "## Act I\n\nThe Dragon has 10 Health.\n\n## Act II\n\nThe Dragon has 15 Health.",
    "An Ogre has 4 Health. Ann hits it for 2. The Ogre has 2 Health.",
    "- 11 site tokens (5 Tunnel tokens and 3 for the other two sites)\n",
    "50 cards: 28 Day Cards, 14 Night Cards\n8 Power Cards\n",
    "- 40 starting cards (Four 10-card decks of 7 Coal, 1 Pick, 1 Lamp, 1 Cart)\n",
    '- 10 coins (3x "2" and 4x "1")\n',
    "- 3 quests (the Grail, the Sword, and Knight & Dragon)\n- 12 cubes (red, blue, green)\n",
    "**32 tokens**\n\n- 20 Gold\n- 10 Magic\n- Sun & Moon\n",
    "- 40 cubes (10 per player: 6x Sailors and 4x Cooks)\n",
    "- 36 shares (6 of each, 6 firms)\n- 120 cubes (40 of each, 8 of each per player)\n",
    "- 50 counters (10 blue, 10 red, 10 green and 10 tan, as well as 5 white and 5 black)\n",
    "- 22 pawns — 5 in each player colour: 3x Clerk, 2x Guard; plus 1x King and 1x Queen\n",
    "- 4 envelopes (5 cards in each)\n- 6 frames with:\n  - 4 mines\n  - 1 market\n",
    "- 64 Guild cards (16 per guild, 4 guilds)\n  - 8 Halls\n  - 32 Workers\n  - 24 Masters\n",
    "- 30 art tiles in five colours: blue, pink, tan, green, and black\n- 61 coins (in denominations of 1, 5 and 10)\n",
    "- 8 meadows with 3 spaces each\n- 18 dice in 4 colours (5+5+4+4)\n",
    "- 5-2 odds and ends\n- 9-1 each of red and blue\n",
    "- 84 events — 12 events in 7 stages; 62 plain events, 15 major events, 7 key events\n",
    "- 11 cubes — 10 player cubes (2 per colour), 1 red cube\n",
    "- 32 goods / 26 assets — Goods: 16 Sugar, 16 Cotton. Assets: 10 Science, 16 Gold.\n",
    "- 252 cards, 24 action cards (10 of each)\n",
    "You play the 4 Coins (2 Copper cards and 1 Silver card).\n",
    "- 12 tokens (4 each of values 1, 2 and 3)\n",
    "- 12 tiles (1 small and 1 large in 6 colours)\n",
    "- 30 tokens (1 x 20, 5 x 10)\n",
    "- 60 cubes (15 per player, in blue, white, red, and yellow)\n",
    "- 20 orders (4 cards per player: 1 Sail, 1 Trade, 1 Raid, 1 Rest)\n",
    "- 90 barges (30 each in 3 colours, plus a few spare)\n",
    "- 8 starter decks (6 cards each)\n",
    "- 12 markers – three per player (Fame, People, Canal)\n",
    "- 14 cubes: 4 each of red and yellow to track health and slots. 5 blue for power. 1 black for the boss.\n",
    "- 40 tokens (6 for each Elf and Dwarf faction, and 8 for each Human faction)\n",
    "- 72 tiles (12x yellow, 10x of each other type)\n",
    "Go to the Market. Leave the Market.\n\n## Credits\n\nDrawn by Jo Marcet.\n",
    "## Ogres\n\n- Big\n\n| A | B |\n|---|---|\n| 1 | 2 |\n",
    "- 20 cards, including 2 jokers and 3 curses\n",
    "Draw 5 cards: keep 2 and discard 2.\n",
    "Take 3 actions:\n\n1. Move 2 spaces\n2. Draw 4 cards\n",
    "Choose 2 rewards:\n\n- 3 gold\n- 2 wood\n",
    "For 2-4 players:\n\n- 3 boards\n- 5 dice\n",
    "- 4 player sets, each with:\n  - 5 cubes\n  - 2 discs\n",
    "- 104 tiles (2 sets of 1-13 in four colours)\n",
    "Deal 7 cards (6 with 3 players, 5 with 4 players).\n",
    "The 3 ogres:\n\n- Damage: 2\n- Health: 3\n",
    "It costs 10 gold (4 wood or 3 stone).\n",
    "```\n12 cards (6 Ropes, 5 Maps)\n```\n",
    "Trade it for 5 gold (2 wood + 1 stone).\n",
    "Roll 2 dice (1 + 1 for each hero).\n",
    "Ogres have 3 Health.\n\nIf enraged, Ogres have 5 Health.\n\n## Variants\n\nOgres have 4 Health.\n",
    "Give the Farmer a Marker. The Farmer goes to the Market. The Former owner of the Market sees the Farmer.\n",
]
GAME = """
language 1
game "Delve" for 1 to 2 players
kind Monster from "monsters.yaml"
  toughness: number = 1
  damage: number = 1
kind Item: Rope, "Ray-Gun", Lantern
kind Lock, 4 copies
pile item_deck of Item from "deck.yaml"
setting hand_size: number = 5
term Ogre, formerly "Bully"
term Imp, formerly "Children"
term toughness, also "Health"
phase Play
  win
"""
TEXT = """# Delve

## Components

- 4 lock tokens
- 11 monster figures
- 1 board
- 9 item cards
  - 4 Ropes
  - Ray-Gun x3
  - 2 Lanterns

## Monsters

Ogres have Damage 2, Health 3. There are 6 in the supply.

| Monster | Health |
|---|---|
| Imp | 1 |

The hand size is 5. Light a Lantern, and put 2 Ogres and 1 Imp on the board.
"""


def found_in(path, **options):
    return [(each.code, each.span.text) for each in lint([path], Options(**options))]


def changed(total):
    return {"twenty": "twenty-one"}.get(total) or str(int(total) + 1)


@pytest.mark.parametrize(("name", "text"), [*(("a.md", each) for each in ADD_UP), *OTHER_MARKUP])
def test_a_total_is_held_to_its_parts(write, name, text):
    assert found_in(write(name, re.sub("[«»]", "", text))) == []
    for total in re.finditer("«(.*?)»", text):
        wrong = re.sub("[«»]", "", text[: total.start()] + changed(total[1]) + text[total.end() :])
        [found] = lint([write(name, wrong)])
        assert (found.code, found.span.text) == ("stated-count", changed(total[1]))
        assert found.span.line == text.count("\n", 0, total.start()) + 1


@pytest.mark.parametrize("text", NO_CLAIM)
def test_what_is_no_claim_is_left_alone(write, text):
    assert found_in(write("a.md", text)) == []


def test_a_total_of_one_is_held_to_its_parts_only_if_it_is_of_several(write):
    texts = ("- 1 frames (1 top, 1 bottom)\n", "- 1 frame (1 top, 1 bottom)\n")
    assert [found_in(write("a.md", each)) for each in texts] == [[("stated-count", "1")], []]


def test_what_is_included_cannot_be_more_than_the_whole(write):
    for text in ("- {} cards, including:\n  - 9 items\n  - 8 events\n", "- {} cards, including 9 items and 8 events\n"):
        found = [found_in(write("a.md", text.format(each))) for each in (16, 17, 18)]
        assert found == [[("stated-count", "16")], [], []]


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("- 21 cards (12 items, 8 events)", "error"),
        ("Example: 5 + 3 + 4 + 4 + 1 + 3 = 16 points", "error"),
        ("Doubles count twice, so 4 + 4 = 16 pips.", "warning"),
        ("- 21 cubes (5 each of red, blue, green and white)", "error"),
        ("- 32 tiles, including:\n  - 10 Ponds\n  - 12 Hedges\n  - 8 Benches", "warning"),
    ],
)
def test_a_list_that_may_be_partial_is_only_a_warning(write, text, severity):
    assert [each.severity for each in lint([write("a.md", text)])] == [severity]


def test_the_arithmetic_is_shown(write):
    [found] = lint([write("a.md", "12 item cards: 6 Ropes, 3 Maps and 2 Lanterns")])
    assert found.message == "12 item cards were stated, but the list adds up to 11."
    assert found.hint.startswith("6 Ropes + 3 Maps + 2 Lanterns = 11\n1 is missing")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- Boo!! x2\n- Rope x1\n\nLater:\n\n- Boo! x3\n", ("spelling", "Boo!")),
        ("- Ray-Gun x2\n\nThe Ray-Gun burns. Drop the Ray Gun.\n", ("spelling", "Ray Gun")),
        ("Two Bullies wait. All Bullies move. Then the Bullys bite.\n", ("spelling", "Bullys")),
        ("Light the Lantern. Carry the Lantern. Drop the Lantren.\n", ("spelling", "Lantren")),
        ("Ogres have 3 Health.\n\nAn Ogre has Health 4.\n", ("conflicting-stat", "4")),
        ("| Name | Speed |\n|---|---|\n| Ogre | 2 |\n\nOgres have a Speed of 1.\n", ("conflicting-stat", "1")),
        ("### Ogre\n\n- Health: 3\n\n### Fights\n\nEach Ogre has two Health.\n", ("conflicting-stat", "two")),
        (
            "There are 6 Ogres in the supply.\n\nOgres have 1 Speed. There are 7 in the box.\n",
            ("conflicting-stat", "7"),
        ),
    ],
)
def test_a_text_at_odds_with_itself(write, text, expected):
    assert found_in(write("a.md", text)) == [expected]


@pytest.fixture
def game(write):
    write(
        "delve/monsters.yaml",
        "source: original\nrows:\n  Ogre: {copies: 6, toughness: 3, damage: 2}\n  Imp: 5\n",
    )
    write("delve/deck.yaml", "source: original\nrows: {Rope: 4, Ray-Gun: 3, Lantern: 2}\n")
    return write("delve/game.rules", GAME)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", "", []),
        ("4 lock", "5 lock", [("differs-from-game", "5")]),
        ("11 monster", "twelve monster", [("differs-from-game", "twelve")]),
        ("4 Ropes", "5 Ropes", [("stated-count", "9"), ("differs-from-game", "5")]),
        ("Damage 2", "Damage 7", [("differs-from-game", "7")]),
        ("Health 3", "Health 7", [("differs-from-game", "7")]),
        ("are 6", "are 7", [("differs-from-game", "7")]),
        ("| 1 |", "| 7 |", [("differs-from-game", "7")]),
        ("size is 5", "size is 7", [("differs-from-game", "7")]),
        ("- 1 board", "- 6 torch tokens", [("not-in-game", "torch tokens")]),
        ("- 4 lock tokens\n", "", [("not-in-text", "Components")]),
        ("2 Lanterns", "2 Candles", [("not-in-game", "Candles")]),
        ("2 Ogres", "2 Bullies", [("former-name", "Bullies")]),
        ("a Lantern", "a Lantren", [("spelling", "Lantren")]),
        ("Ray-Gun", "Raygun", [("spelling", "Raygun")]),
        ("on the board.", "on [the board](/wiki/Bully).", []),
    ],
)
def test_a_text_against_its_game(write, game, before, after, expected):
    assert found_in(write("a.md", TEXT.replace(before, after)), against=game) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_fix_mends_names_and_keeps_every_other_byte(run, game, tmp_path, encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    path = tmp_path / "my rules.md"
    path.write_bytes(saved("Café\n\n**Bullys** and Children carry a lantren.\n"))
    assert run("lint", path, "--against", game, "--fix").returncode == 0
    assert path.read_bytes() == saved("Café\n\n**Ogres** and Imps carry a lantern.\n")


@pytest.mark.parametrize(("name", "comment"), [("a.md", "<!-- {} -->"), ("a.wiki", "<!-- {} -->"), ("a.txt", "# {}")])
def test_a_comment_silences_a_finding(write, name, comment):
    text = comment.format("lint: ignore stated-count because one is a spare") + "\n12 cards: 6 Ropes and {} Maps\n"
    assert found_in(write(name, text.format(5))) == []
    assert [code for code, _ in found_in(write(name, text.format(6)))] == ["unused-suppression"]


@pytest.mark.parametrize(
    ("one", "many"), [("Zombie", "zombies"), ("Bully", "Bullies"), ("Axe", "axes"), ("Box", "Boxes")]
)
def test_a_plural_is_the_same_name(one, many):
    assert key_of(one) == key_of(many) != key_of(one + "t")


def test_the_command(run, write, game):
    write("texts/a.md", TEXT.replace("4 lock", "5 lock"))
    result = run("lint", "texts", "--against", game, "--format", "json")
    assert (result.returncode, [each["line"] for each in json.loads(result.stdout)]) == (1, [5])
    write("big.txt", "x" * 1_000_001)
    result = run("lint", "big.txt", write("open.wiki", "{{a|" * 9999))
    assert result.returncode == 1 and "too large" in result.stdout and "more than 50" in result.stdout
    for arguments, words in [
        ([write("notes.xyz", "x")], "a text in .md"),
        ([game, "--against", game], "is or holds none"),
    ]:
        result = run("lint", *arguments)
        assert result.returncode == 2 and words in result.stderr


@pytest.mark.parametrize("name", ["a.md", "a.wiki", "a.txt"])
def test_a_damaged_text_never_gives_a_traceback(write, game, name):
    generator, pool = random.Random(name), [*ADD_UP, *(text for _, text in OTHER_MARKUP), TEXT]
    for number in range(100):
        letters = list("".join(generator.sample(pool, 4)).replace("«", "").replace("»", ""))
        for _ in range(12):
            letters[generator.randrange(len(letters))] = generator.choice(["", "0", *"\n\t|()[]{}*#=:x-<&"])
        found = lint([write(name, "".join(letters))], Options(against=game if number % 4 == 0 else None))
        assert all(each.render().startswith(each.span.source.shown) for each in found)
