import type { LevelLook } from '../level/presentation';

export interface LevelEntry {
  /** Under assets/levels/campaign, numbered by the place that it was made for. It holds the level's sheets. */
  readonly folder: string;
  readonly title: string;
  /** The proven fewest moves. */
  readonly par: number;
  /** One line that teaches a rule, and never gives the answer. It names no keys, as they can be rebound. */
  readonly tip: string;
  /** The first hint, which may give the idea away. */
  readonly clue?: string;
}

export interface ChapterEntry {
  readonly name: string;
  /** Part of the side path. */
  readonly optional?: boolean;
  /** Needed where the chapter's id is no look. */
  readonly look?: LevelLook;
  /** What Kathi says when its last level is won. */
  readonly farewell: string;
  readonly levels: readonly LevelEntry[];
}

/** In playing order. The side path holds the levels that fall to a player who heads for the door or the nearest sweet. */
export const CHAPTER_TABLE = {
  window: {
    name: 'The Shop Window',
    farewell: 'A customer! Do come further in. Everybody does.',
    levels: [
      {
        folder: '01-first-steps',
        title: 'First Steps',
        par: 13,
        tip: 'Walk Doug to the door. Use the keys, or point and click.',
      },
      {
        folder: '02-sweet-tooth',
        title: 'Sweet Tooth',
        par: 15,
        tip: 'Steps cost stamina, and at 0 Doug is caught. A Snickers fills it up.',
        clue: 'The nearest Snickers is too far from the door. Take the other one.',
      },
      {
        folder: '03-by-hook-or-by-crook',
        title: 'By Hook or by Crook',
        par: 25,
        tip: 'A candy cane gives back 8 stamina.',
        clue: 'One cane is not enough. Take the long way, which has two.',
      },
      {
        folder: '04-cherry-on-top',
        title: 'Cherry on Top',
        par: 20,
        tip: 'Stamina never goes over the top of its bar.',
        clue: 'Three canes are wasted on a full bar. One, later on, is worth more.',
      },
      {
        folder: '05-in-a-twist',
        title: 'In a Twist',
        par: 17,
        tip: 'A Twizzler drops your stamina to 7. Mind where you tread.',
        clue: 'Change lanes, and you need never touch one.',
      },
      {
        folder: '06-over-the-counter',
        title: 'Over the Counter',
        par: 17,
        tip: 'Pop Rocks give you one jump, even over walls.',
        clue: 'The counter is too thick at the top. Carry the jump down.',
      },
    ],
  },
  penny: {
    name: 'Penny Sweets',
    farewell: 'You’ve left footprints in my toffee. I shall have to charge extra for those.',
    levels: [
      {
        folder: '07-sticky-feet',
        title: 'Sticky Feet',
        par: 13,
        tip: 'A step onto toffee costs 3 stamina.',
        clue: 'Cross where the toffee is thinnest.',
      },
      {
        folder: '08-scrape-the-bowl',
        title: 'Scrape the Bowl',
        par: 21,
        tip: 'Reaching the door on your very last point still wins.',
        clue: 'You need both canes. Go under the toffee to get from one to the other.',
      },
      {
        folder: '09-treacle-tart',
        title: 'Treacle Tart',
        par: 24,
        tip: 'The step onto a sweet is free, even on your last point.',
        clue: 'You need all three canes. Cross the tart from bottom to top.',
      },
      {
        folder: '10-fudge-squares',
        title: 'Fudge Squares',
        par: 18,
        tip: 'Point at any tile to see what the walk there would cost.',
        clue: 'Leave the near Snickers. You can just get to the one at the bottom.',
      },
      {
        folder: '11-save-some-for-later',
        title: 'Save Some for Later',
        par: 29,
        tip: 'A sweet stays where it is until you step on it.',
        clue: 'Walk around the Snickers. You will want it on the way back.',
      },
      {
        folder: '12-toffee-apple',
        title: 'Toffee Apple',
        par: 20,
        tip: 'Toffee never wears away. It costs 3 every time.',
        clue: 'The clean way round is too long. Wade in to the core, and out again.',
      },
    ],
  },
  parlour: {
    name: 'The Ice Cream Parlour',
    farewell: 'Nobody has ever thanked me for spilling toffee before.',
    levels: [
      {
        folder: '13-thin-ice',
        title: 'Thin Ice',
        par: 8,
        tip: 'On ice, Doug slides until he is off it or blocked.',
        clue: 'Find somewhere to stand that is in line with the door.',
      },
      {
        folder: '14-lemon-sorbet',
        title: 'Lemon Sorbet',
        par: 11,
        tip: 'When a wall stops a slide, Doug can set off any way.',
        clue: 'Work backwards: which wall could stop you in the door’s row?',
      },
      {
        folder: '15-knickerbocker-glory',
        title: 'Knickerbocker Glory',
        par: 12,
        tip: 'A slide that is blocked at once moves Doug just one tile.',
        clue: 'Up the right, round the top, and finish from the nook between the low walls.',
      },
      {
        folder: '16-two-scoops',
        title: 'Two Scoops',
        par: 18,
        tip: 'A whole slide costs one stamina, however long it is.',
        clue: 'Each scoop has a cane in its corner, and you need both.',
      },
      {
        folder: '17-sweetheart',
        title: 'Sweetheart',
        par: 40,
        tip: 'The emptier your bar, the more a Snickers is worth.',
        clue: 'The shortest way down is too long. Follow the sweets to the right.',
      },
      {
        folder: '18-toffee-ripple',
        title: 'Toffee Ripple',
        par: 12,
        tip: 'A slide ends on anything that isn’t ice, and you pay for that.',
        clue: 'Toffee is the one thing here that can stop you where you need it.',
      },
    ],
  },
  liquorice: {
    name: 'The Liquorice Aisle',
    farewell: 'You ate the Twizzlers? On purpose? I only keep them to frighten people.',
    levels: [
      {
        folder: '19-grin-and-bear-it',
        title: 'Grin and Bear It',
        par: 17,
        tip: 'A Twizzler is safe if you reach it with 7 or more.',
        clue: 'Both ways have a Twizzler. Meet one while you are still fresh.',
      },
      {
        folder: '20-the-missing-link',
        title: 'The Missing Link',
        par: 21,
        tip: 'At exactly 7 stamina, a Twizzler is a free step.',
        clue: 'One plain step leaves you 6. Follow the string that has no gap.',
      },
      {
        folder: '21-liquorice-wheel',
        title: 'Liquorice Wheel',
        par: 37,
        tip: 'An eaten Twizzler is gone for good.',
        clue: 'Take the Twizzler on your left while you are fresh, then find the Snickers.',
      },
      {
        folder: '22-two-evils',
        title: 'Two Evils',
        par: 17,
        tip: 'A Twizzler leaves you 7, however much you bring to it.',
        clue: 'Wade while your bar is full, and bite when it is nearly down to 7.',
      },
      {
        folder: '23-bootlaces',
        title: 'Bootlaces',
        par: 53,
        tip: 'After a Twizzler, you have 7 steps to reach a sweet or the door.',
        clue: 'Count on from each Twizzler. The last leaves just enough for the door.',
      },
      {
        folder: '24-pretzel',
        title: 'Pretzel',
        par: 61,
        tip: 'With less than 7 stamina, a Twizzler catches you.',
        clue: 'Spring a Twizzler first, then go back for the Snickers.',
      },
    ],
  },
  wrapping: {
    name: 'The Wrapping Room',
    farewell: 'Everything else on that line comes out with a bow on.',
    levels: [
      {
        folder: '25-this-way-up',
        title: 'This Way Up',
        par: 18,
        tip: 'Doug can’t walk against an arrow.',
        clue: 'The last room can only be entered from below.',
      },
      {
        folder: '26-sorting-table',
        title: 'Sorting Table',
        par: 26,
        tip: 'Step onto an arrow from behind or the side. Leave as it points.',
        clue: 'Work backwards from the door. The way in is over the top.',
      },
      {
        folder: '27-lollipop',
        title: 'Lollipop',
        par: 53,
        tip: 'Undo is free, so any way is worth a try.',
        clue: 'Unwind the swirl, and keep enough for the stick.',
      },
      {
        folder: '28-ribbon-and-bow',
        title: 'Ribbon and Bow',
        par: 32,
        tip: 'Sweets vanish, but an arrow can be used again and again.',
        clue: 'Bite the Twizzler and back away. Then come round again, with a full bar.',
      },
      {
        folder: '29-chocolate-bar',
        title: 'Chocolate Bar',
        par: 59,
        tip: 'A cane’s 8 points are wasted on a bar that is nearly full.',
        clue: 'Three canes, then a Twizzler, and then turn back for the Snickers.',
      },
      {
        folder: '30-return-to-sender',
        title: 'Return to Sender',
        par: 13,
        tip: 'A slide can’t go against an arrow either.',
        clue: 'An arrow that points at you is as good as a wall. Slide into its tip.',
      },
    ],
  },
  fizz: {
    name: 'The Fizz Counter',
    farewell: 'Forty years of building walls, and you go over them backwards.',
    levels: [
      {
        folder: '31-hold-your-fizz',
        title: 'Hold Your Fizz',
        par: 37,
        tip: 'Pop Rocks keep. You can jump whenever you like.',
        clue: 'Save the jump for the thick wall, which has no way round.',
      },
      {
        folder: '32-hundreds-and-thousands',
        title: 'Hundreds and Thousands',
        par: 8,
        tip: 'A jump picks up whatever it lands on.',
        clue: 'The straight line stops short. Work back from the door, over the top.',
      },
      {
        folder: '33-two-for-the-road',
        title: 'Two for the Road',
        par: 12,
        tip: 'You can carry more than one jump.',
        clue: 'Fetch the far Pop Rocks first. The near one is where you take off.',
      },
      {
        folder: '34-soft-landing',
        title: 'Soft Landing',
        par: 17,
        tip: 'A jump costs no stamina, even onto toffee.',
        clue: 'Walk round the rim as far as you can, and land on the doorstep.',
      },
      {
        folder: '35-gumball-machine',
        title: 'Gumball Machine',
        par: 43,
        tip: 'A jump reaches 5 tiles, as the crow flies.',
        clue: 'Gather what you need in the globe before you drop.',
      },
      {
        folder: '36-backfire',
        title: 'Backfire',
        par: 16,
        tip: 'A jump can go any way, to any floor in range.',
        clue: 'Jump away from the door. The bubble behind you holds all you need.',
      },
    ],
  },
  stockroom: {
    name: 'The Stockroom',
    farewell: 'So that’s where I left the blue key. I’ve been locked out of there since spring.',
    levels: [
      {
        folder: '37-locked-in',
        title: 'Locked In',
        par: 25,
        tip: 'A key opens the gates of its colour and shape.',
        clue: 'The blue key’s room has one way out. Bring the red key with you.',
      },
      {
        folder: '38-gobstopper',
        title: 'Gobstopper',
        par: 41,
        tip: 'One jump can clear any number of walls.',
        clue: 'Go round by the bottom, and land your second jump on Pop Rocks.',
      },
      {
        folder: '39-stocktaking',
        title: 'Stocktaking',
        par: 33,
        tip: 'Doug can carry all three keys at once.',
        clue: 'Green, then blue, then red. Keep the Snickers for crossing the room.',
      },
      {
        folder: '40-spare-key',
        title: 'Spare Key',
        par: 18,
        tip: 'Any key of the right colour will do.',
        clue: 'The key at your feet is no bargain. The other has a Snickers near it.',
      },
      {
        folder: '41-top-shelf',
        title: 'Top Shelf',
        par: 62,
        tip: 'Each Pop Rocks is one more jump. There is no limit.',
        clue: 'There is no ladder. Fetch both Pop Rocks, the right one first.',
      },
      {
        folder: '42-inside-job',
        title: 'Inside Job',
        par: 33,
        tip: 'A jump passes over a closed gate, but can’t land on one.',
        clue: 'One key is locked behind its own gate. Jump in, and it lets you out.',
      },
    ],
  },
  freezer: {
    name: 'The Deep Freeze',
    farewell: 'Shut the door behind you. You’re letting the warm in.',
    levels: [
      {
        folder: '43-ice-lolly',
        title: 'Ice Lolly',
        par: 10,
        tip: 'A jump onto ice doesn’t slide.',
        clue: 'No slide stops in line with the stick, but a jump can.',
      },
      {
        folder: '44-frozen-assets',
        title: 'Frozen Assets',
        par: 16,
        tip: 'A slide stops on a key, and picks it up.',
        clue: 'Red is two slides away. After blue, come at the middle wall from the right.',
      },
      {
        folder: '45-pinball',
        title: 'Pinball',
        par: 13,
        tip: 'A slide stops on an arrow, which then sends you its own way.',
        clue: 'Finish from the arrow that points up. Come at it from the left.',
      },
      {
        folder: '46-honeycomb',
        title: 'Honeycomb',
        par: 59,
        tip: 'A jump onto a sweet eats it, just as a step does.',
        clue: 'Go down the left side first. Later, land your jump on a cane.',
      },
      {
        folder: '47-ninety-nine',
        title: 'Ninety-Nine',
        par: 54,
        tip: 'A jump flies over Twizzlers as well as walls.',
        clue: 'Climb the cone, and save the fizz until you have had both Snickers.',
      },
      {
        folder: '48-black-ice',
        title: 'Black Ice',
        par: 12,
        tip: 'Where a sweet lay in the ice, a slide still stops.',
        clue: 'The Twizzler is a place to stand. Reach it with 7 or more.',
      },
    ],
  },
  loft: {
    name: 'The Sugar Loft',
    farewell: 'You walked past a key! I’ve never been so proud. Come down to the kitchen.',
    levels: [
      {
        folder: '49-sugarloaf',
        title: 'Sugarloaf',
        par: 15,
        tip: 'A closed gate stops a slide. An open one is plain floor.',
        clue: 'Bump the gate to reach the key. Then use it as a place to stand.',
      },
      {
        folder: '50-cupcake',
        title: 'Cupcake',
        par: 69,
        tip: 'The step onto Pop Rocks costs stamina, like any other.',
        clue: 'Up the left of the case and across. Jump from the right, into the icing.',
      },
      {
        folder: '51-three-wishes',
        title: 'Three Wishes',
        par: 29,
        tip: 'A gate that you have opened lets you through both ways.',
        clue: 'Go in by the blue gate only to fetch something. Save the Snickers.',
      },
      {
        folder: '52-butterfly-cake',
        title: 'Butterfly Cake',
        par: 62,
        tip: 'A jump can land on the door, or anywhere near it.',
        clue: 'You will need something from each wing, the left one first.',
      },
      {
        folder: '53-layer-cake',
        title: 'Layer Cake',
        par: 79,
        tip: 'Stamina 0 catches Doug, even with a jump in hand.',
        clue: 'The top tier has no stairs. Bring a jump.',
      },
      {
        folder: '54-red-herring',
        title: 'Red Herring',
        par: 16,
        tip: 'A key can’t be put down, and its gates never close again.',
        clue: 'Don’t take the red key yet. You need its gate shut to reach the blue.',
      },
    ],
  },
  kitchen: {
    name: "Kathi's Kitchen",
    farewell: 'Well I never. That one really is the way out. Mind the step.',
    levels: [
      {
        folder: '55-rolling-pin',
        title: 'Rolling Pin',
        par: 22,
        tip: 'A jump ignores arrows, both where it starts and where it lands.',
        clue: 'Ride the arrows as far as you dare, and jump off to the Snickers.',
      },
      {
        folder: '56-peppermint-swirl',
        title: 'Peppermint Swirl',
        par: 76,
        tip: 'While you hold a jump, the tiles in its range are purple.',
        clue: 'No path leaves the middle. Jump down and to the left, near a cane.',
      },
      {
        folder: '57-written-in-sugar',
        title: 'Written in Sugar',
        par: 77,
        tip: 'The door wins, however many sweets are left uneaten.',
        clue: 'Keep low until the middle, then climb. The Pop Rocks come last.',
      },
      {
        folder: '58-royal-icing',
        title: 'Royal Icing',
        par: 18,
        tip: 'Each key turns a wall into a place to stand.',
        clue: 'Blue comes first. The other two are for getting back to where you began.',
      },
      {
        folder: '59-closing-time',
        title: 'Closing Time',
        par: 125,
        tip: 'A Snickers fills the bar, whether it lacks one point or twenty.',
        clue: 'Fetch the Pop Rocks on the right, then those on the left. Jump last.',
      },
      {
        folder: '60-the-front-door',
        title: 'The Front Door',
        par: 38,
        tip: 'No new rules. Only all of the old ones, and three locks.',
        clue: 'Ice first, then round by the cellar, and into the toffee from below.',
      },
    ],
  },
  bargains: {
    name: 'Side path: The Bargain Bin',
    optional: true,
    look: 'window',
    farewell: 'Last year’s stock, and you ate the lot. I do like a tidy guest.',
    levels: [
      {
        folder: '02-sugar-low',
        title: 'Sugar Low',
        par: 12,
        tip: 'Every step costs one stamina. At 0, Doug is caught.',
        clue: 'Count both ways before you go. The lower one is shorter.',
      },
      {
        folder: '03-snack-break',
        title: 'Snack Break',
        par: 17,
        tip: 'A Snickers fills your stamina right up.',
      },
      {
        folder: '04-raising-cane',
        title: 'Raising Cane',
        par: 30,
        tip: 'A candy cane gives back 8 stamina.',
      },
      {
        folder: '06-pop-goes-the-wall',
        title: 'Pop Goes the Wall',
        par: 13,
        tip: 'Pop Rocks give you one jump, even over walls.',
      },
      {
        folder: '08-the-last-crumb',
        title: 'The Last Crumb',
        par: 19,
        tip: 'Reaching the door on your very last point still wins.',
        clue: 'You need two sweets, and will have nothing to spare.',
      },
      {
        folder: '10-pick-and-mix',
        title: 'Pick and Mix',
        par: 31,
        tip: 'Stamina never goes over the top of its bar.',
        clue: 'Not every sweet is worth the walk. Four canes will do.',
      },
    ],
  },
  oddments: {
    name: 'Side path: Odds and Ends',
    optional: true,
    look: 'liquorice',
    farewell: 'I was saving those for somebody I didn’t like.',
    levels: [
      {
        folder: '15-doughnut',
        title: 'Doughnut',
        par: 42,
        tip: 'Point at any tile to see what the walk there would cost.',
        clue: 'Set off downwards, and go round the long way, by the left.',
      },
      {
        folder: '19-bite-the-bullet',
        title: 'Bite the Bullet',
        par: 18,
        tip: 'A Twizzler is safe if you reach it with 7 or more.',
        clue: 'Fetch the cane before you face the Twizzler.',
      },
      {
        folder: '20-lucky-seven',
        title: 'Lucky Seven',
        par: 15,
        tip: 'At exactly 7 stamina, a Twizzler is a free step.',
        clue: 'Go straight through the lot.',
      },
      {
        folder: '22-allsorts',
        title: 'Allsorts',
        par: 46,
        tip: 'A Twizzler leaves you 7, however much you bring to it.',
        clue: 'Start downwards. After each Twizzler, make for a sweet at once.',
      },
      {
        folder: '32-stepping-stones',
        title: 'Stepping Stones',
        par: 8,
        tip: 'A jump picks up whatever it lands on.',
        clue: 'Land on Pop Rocks, and you can jump again at once.',
      },
      {
        folder: '33-double-bubble',
        title: 'Double Bubble',
        par: 31,
        tip: 'You can carry more than one jump.',
        clue: 'Collect both Pop Rocks before you leave the first bubble.',
      },
    ],
  },
  backRoom: {
    name: 'Side path: The Back Room',
    optional: true,
    look: 'stockroom',
    farewell: 'There’s no way out back here, you know. But it was nice to have company.',
    levels: [
      {
        folder: '34-sherbet-fountain',
        title: 'Sherbet Fountain',
        par: 33,
        tip: 'A jump costs no stamina.',
        clue: 'Climb the left spray, and go on past the Pop Rocks before you jump.',
      },
      {
        folder: '37-under-lock-and-key',
        title: 'Under Lock and Key',
        par: 25,
        tip: 'A key opens the gates of its colour and shape.',
        clue: 'The red key first, and then the blue.',
      },
      {
        folder: '40-gingerbread-man',
        title: 'Gingerbread Man',
        par: 53,
        tip: 'Holding a jump costs nothing.',
        clue: 'Try his hands before his feet.',
      },
      {
        folder: '44-toffee-twist',
        title: 'Toffee Twist',
        par: 59,
        tip: 'An eaten sweet leaves plain floor behind.',
        clue: 'Carry the jump through the first twist, and spend it just after.',
      },
    ],
  },
} satisfies Record<string, ChapterEntry>;
