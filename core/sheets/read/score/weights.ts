/**
 * A candidate's score is the sum of its terms, each times its weight here. Most terms run from 0 to 1.
 * docs/engineering/reading.md says how the weights were found, and how to try a change.
 */
export const WEIGHTS = {
  maze: -8.7, // Always 1, so that a candidate which scores 0 or less is no maze

  // How the walls lie
  ring: 1, // The share of the edge that is wall
  weakestSide: 1.5, // That share, on the side where it is least
  closed: 2.4, // A whole outer wall, but for doorways
  largestPart: 2.9, // The share of the floor that is one part
  parts: -1.3, // Other parts
  joined: 2, // A way between the ends
  shutIn: -3.1, // Each end with no floor beside it
  corners: 8.2, // Corners in the walls, which a box or a banner lacks
  corridors: 4.4, // Places where wall meets floor, for each tile
  openSquares: -1.3, // Four floor tiles in a square
  solidSquares: -0.8, // Four walls in a square
  solidShare: -2.9, // Those, for each wall
  chequered: -4.2, // Walls that touch only at a corner
  loneWalls: -2.2, // Walls that touch no other
  loneShare: -7, // Those, for each wall
  noWalls: -1.2, // None at all
  noFloor: -5.9, // Less than a fifth can be walked

  // What is typed
  usualWalls: 3.1, // The share of the walls that have a usual symbol
  usualFloor: 3.3, // The same for the floor
  againstUsual: -6.1, // Each usual symbol that is taken for its opposite
  oneIsWall: 1, // 1 is the wall, and not 0
  bareWalls: -0.5, // The share of the walls that are empty cells
  halfBare: -3.2, // Some walls are empty cells, and some are not
  splitText: -2.8, // Each text that is mostly wall, and floor in places
  mixedText: -1.6, // The share of the floor without its commonest text
  floorTexts: -0.2, // Each other text on the floor
  wallTexts: -3.2, // Other texts that make walls
  words: -0.8, // Stray words
  buried: -3.3, // Letters under paint, where the walls are typed
  keyed: 5.2, // Looks that a key explains

  // What is painted
  darker: 3.1, // How much darker the walls are than the floor
  mixedPaint: -2, // The share of the floor without its commonest colour
  floorColours: -0.2, // Each other colour on the floor
  darkFloor: -3, // Each that is nearer to a wall's colour than to the floor's
  wallShade: -2.8, // Each that is a shade of the walls' colour
  rainbow: -3.5, // Each that is so near, where the walls have many colours
  wallColours: -1.2, // Other colours that make walls
  paleWalls: -3.5, // Each that is nearer to the floor's colour than to a wall's
  wallSpecks: -2.2, // Each colour or text that makes only a few walls

  // Ends and items
  markedEnds: 3.5, // Each end that is given, or marked in its cell
  signedEnds: 3.4, // Each that a sign points out at a doorway
  gapEnds: 1.7, // Each that is only a gap in the outer wall
  extraEnds: -3.6, // A second start or exit
  endsOnWall: -4.5, // Each end on a wall's colour
  misplaced: -4.3, // Given ends and listed items in walls, or outside
  letter: 1, // S or E is an end
  otherLetter: 0.5, // Another usual letter or digit is
  label: 0.4, // A word with a usual meaning is
  colour: 0.4, // A lone green or red cell is
  likely: 1.2, // A word is taken for what it is near to
  unknown: -2.1, // A look with no meaning is taken for an end or a gate
  itemsIgnored: -4.4, // Each item's name that is taken for something else
  unpaired: -1.4, // Each key without a gate, or gate without a key

  // The cells that are taken
  size: 0.2, // The logarithm of their number
  thin: -1.8, // Fewer than three rows or columns
  named: 4, // The tab or file is named as a maze, and not as a list
  borders: -1, // The walls are cell borders
  allUsual: 3.2, // A whole drawing in the usual symbols, each in its usual role
  allSymbols: 2.4, // Symbols in every cell, and nothing beside them
  framed: 3.8, // The share of the sides at which a ruled box ends
  breaks: -2.5, // Inner rows and columns with nothing in them, unless a ruled box or a page holds them
  pageAsWall: -6.5, // A painted page is taken for the outer wall
  floorRing: -5, // Floor runs all the way round, in a symbol or colour of its own, or with blank walls
  rulers: -5.5, // Each side that is a ruler
  headings: -7.3, // Each side with a table's headings
  notes: -3.5, // Each side that holds a title or a note
  itemAsTitle: -3.9, // A top row with only an item's name
  idleEdges: -5.1, // Each side with nothing of the maze in it
  spacedEdge: -2.5, // A right side of typed spaces, which may be floor or padding
  holes: -2.5, // Blank cells along the sides, where the floor is typed or painted

  // The cells that are left out. Each `cut` term counts the sides past which that thing goes on
  cutWalls: -3.8,
  cutFloor: -5.9,
  cutBackground: -3.3, // A whole line of the walls' colour, or of an open field's
  cutLines: -4.6, // Borders that would be walls
  cutPieces: -2.2, // Ends and items, where there is no outer wall
  cutLetters: -3, // An end's letter, beside typed walls
  cutRuler: -1.2,
  cutInk: -0.7, // Anything at all
  lostWalls: -1.7, // Walls elsewhere on the sheet, where there is no outer wall
  lostEnds: -4.4, // An end, likewise
} as const;

export type Terms = Record<keyof typeof WEIGHTS, number>;

/** From 0 toward 1. The first few count most, so that one misread cell shows in a large maze too. */
export const few = (count: number): number => count / (count + 3);

/** Differences of score. */
export const LEADS = {
  /** The best candidate loads if it is so far ahead. Otherwise the game asks. */
  clear: 2,
  /** Unless it is so far ahead of the same maze with other margins, a warning names its cells. */
  margins: 4,
  /** It must be further ahead of a separate drawing, as two good mazes differ by chance. */
  apart: 5,
  /** A drawing that scores so much is a maze beyond doubt. */
  plain: 5,
  /** When the game asks, it offers none that is further behind. */
  offered: 6,
} as const;
