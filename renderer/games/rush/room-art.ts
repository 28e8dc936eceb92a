// Each room's wall, in metres, with y down from the belt. What is at Doug's height stays dim, so that it is never taken for the course.
import { PALETTE } from '../../kit/art/palette';
import { box, disc } from '../../kit/art/shapes';
import type { Context2D } from '../../kit/art/sprite';

/** A wall repeats after this. */
export const WALL_METRES = 18;

export interface RoomLook {
  readonly belt: readonly [band: string, stripe: string, frame: string, roller: string];
  paint(pen: Context2D, metresHigh: number): void;
}

/** Fills the shape whose corners are at these xs and ys. */
export function polygon(pen: Context2D, colour: string, xs: number[], ys: number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [corner, x] of xs.entries()) pen.lineTo(x, ys[corner]);
  pen.fill();
}

/** Goes one step past each end of the wall, so that whatever crosses its seam is whole. */
function along(gap: number, paint: (x: number, index: number) => void): void {
  const times = Math.round(WALL_METRES / gap);
  for (let index = -1; index <= times; index++) paint(index * gap, (index + times) % times);
}

/** From 0 to 1, and the same for the same number. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9 + 1) * 437.5) % 1;
}

/** Level bands of colour, from the ceiling down. */
function bands(pen: Context2D, high: number, ...colours: string[]): void {
  colours.forEach((colour, index) => {
    box(pen, colour, [0, -high * (1 - index / colours.length), WALL_METRES, high]);
  });
}

/** Through the windows, from top to bottom. Each gear is later in the night, and the top one is dawn. */
const SKIES = [
  ['#8fb8f0', '#b9c6f2', '#f2cfd0'],
  ['#a99be0', '#e8a4c0', '#ffc49a'],
  ['#8a6cc4', '#d97fae', '#ff9f86'],
  ['#5f54ae', '#9862b0', '#dc709c'],
  ['#3b3d8c', '#574a9f', '#8458a8'],
  ['#232862', '#2d3478', '#3e4490'],
  ['#171a45', '#1c2a5a', '#22506e'],
  ['#22306c', '#35608c', '#62a89f'],
  ['#6a6fc0', '#e293ac', '#ffd58a'],
] as const;
const WALL = {
  face: '#5d3f8f',
  trim: '#6f50a3',
  low: '#4b3078',
  machine: '#573a87',
  dark: '#412868',
} as const;

function paintWindow(pen: Context2D, x: number, top: number, gear: number): void {
  const [width, sill] = [3.4, -4.3];
  const height = sill - top;
  box(pen, WALL.trim, [x - 0.22, top - 0.22, width + 0.44, height + 0.44], [1.92, 1.92, 0, 0]);
  box(pen, SKIES[gear][0], [x, top, width, height], [1.7, 1.7, 0, 0]);
  pen.save();
  pen.clip();
  for (const band of [1, 2])
    box(pen, SKIES[gear][band], [x, top + height * (0.2 + band * 0.27), width, height]);
  for (let star = 0; star < 2 * gear - 4 && gear < SKIES.length - 1; star++)
    disc(
      pen,
      PALETTE.cream,
      x + ((star * 1.37 + x) % width),
      top + ((star * 0.83 + 0.5) % (height * 0.7)),
      0.04,
    );
  for (let roof = 0; roof < 4; roof++)
    box(pen, WALL.dark, [x + roof * 0.9, sill - 0.25 - ((roof * 0.37 + x * 0.11) % 0.6), 0.8, 1], 0.2);
  pen.restore();
  box(pen, WALL.trim, [x + width / 2 - 0.06, top, 0.12, height]);
  box(pen, WALL.trim, [x, top + height * 0.47 - 0.06, width, 0.12]);
  box(pen, WALL.trim, [x - 0.45, sill, width + 0.9, 0.26], 0.1);
}

/** Dim and low in contrast, so that nothing behind the course looks like a part of it. */
function paintMachines(pen: Context2D): void {
  box(pen, WALL.machine, [0, -1.5, WALL_METRES, 0.3]);
  for (const x of [1, 10.5]) {
    box(pen, WALL.machine, [x, -2.7, 2.6, 2.7], [1.1, 1.1, 0, 0]);
    box(pen, WALL.machine, [x + 1.1, -3.4, 0.4, 1]);
    disc(pen, WALL.dark, x + 1.3, -1.5, 0.5);
    box(pen, WALL.machine, [x + 1.25, -1.85, 0.1, 0.4]);
  }
  for (const [x, y, radius] of [
    [6.2, -1.2, 1.1],
    [7.9, -2.2, 0.7],
    [15.6, -1.4, 0.9],
  ]) {
    for (let tooth = 0; tooth < 10; tooth++) {
      const angle = (tooth * Math.PI) / 5;
      disc(pen, WALL.machine, x + radius * Math.cos(angle), y + radius * Math.sin(angle), radius * 0.2);
    }
    disc(pen, WALL.machine, x, y, radius);
    disc(pen, WALL.dark, x, y, radius * 0.3);
  }
}

function paintFactory(pen: Context2D, metresHigh: number, gear: number): void {
  box(pen, WALL.face, [0, -metresHigh, WALL_METRES, metresHigh]);
  box(pen, WALL.low, [0, -3.4, WALL_METRES, 3.4]);
  box(pen, WALL.dark, [0, -3.5, WALL_METRES, 0.14]);
  const top = -Math.min(10, Math.max(7.2, metresHigh - 1.2));
  for (const bay of [0, 1, 2]) paintWindow(pen, 1.3 + bay * 6, top, gear);
  paintMachines(pen);
}

function paintRiver(pen: Context2D, high: number): void {
  bands(pen, high, '#23605f');
  for (let row = 0; row < high; row++)
    along(1.5, (x) => box(pen, '#286a67', [x + (row % 2) * 0.75, -row - 0.95, 1.4, 0.9], 0.12));
  along(9, (x, index) => {
    const spout = -5.6 - index * 0.7;
    box(pen, '#5c3a2e', [x + 3.2, spout, 1.5, -spout]);
    for (const streak of [0, 1, 2, 3, 4, 5])
      box(pen, '#714838', [x + 3.4 + (streak % 3) * 0.45, spout + 0.3 + streak * 0.8, 0.14, 1.2], 0.1);
    box(pen, '#a8673c', [x + 3.1, -high, 1.7, high + spout]);
    box(pen, '#c4854e', [x + 3.35, -high, 0.25, high + spout]);
    box(pen, '#c4854e', [x + 2.85, spout - 0.3, 2.2, 0.5], 0.15);
    disc(pen, '#1d5153', x + 7.6, -5.4, 0.8);
    disc(pen, '#5f9a90', x + 7.6, -5.4, 0.6);
    polygon(pen, '#1d5153', [x + 7.5, x + 7.7, x + 7.9], [-5.4, -5.3, -5.85]);
    box(pen, '#1d5153', [x + 7.45, -high, 0.3, high - 6.1]);
  });
  along(3, (x, index) => disc(pen, '#1d5153', x + 1, 0.5, 2 + scatter(index)));
  along(2, (x) => disc(pen, '#194649', x, 0.7, 1.6));
}

function paintAlley(pen: Context2D, high: number): void {
  bands(pen, high, '#2b3f86');
  along(1.5, (x) => box(pen, '#30468f', [x, -high, 0.75, high]));
  box(pen, '#22326f', [0, -3, WALL_METRES, 3]);
  along(1, (x, index) => box(pen, '#3a519e', [x, -3.4 + (index % 2) * 0.4, 1, 0.4]));
  along(6, (x, machine) => {
    polygon(pen, '#3b3579', [x + 2.1, x + 3.9, x + 4.4, x + 1.6], [-4, -4, 0, 0]);
    box(pen, '#2b2863', [x + 2.6, -1.7, 0.8, 1], [0.4, 0.4, 0, 0]);
    disc(pen, '#5068b4', x + 3, -5.3, 1.55);
    pen.save();
    pen.clip();
    for (let ball = 0; ball < 24; ball++) {
      const colour = ['#b56a9f', '#c4a873', '#58a7a5', '#8b77cc'][
        Math.floor(4 * scatter(ball + 24 * machine))
      ];
      const row = Math.floor(ball / 6);
      disc(pen, colour, x + 1.5 + (ball % 6) * 0.55 + (row % 2) * 0.27, -4 - row * 0.48, 0.26);
    }
    pen.restore();
    for (const [y, wide] of [
      [-7, 1.2],
      [-4.1, 2.2],
    ])
      box(pen, '#94457f', [x + 3 - wide / 2, y, wide, 0.42], 0.2);
  });
  along(1.5, (x, index) =>
    box(pen, index % 2 ? '#c9b6d6' : '#b8508a', [x, -high, 1.5, 1.1], [0, 0, 0.7, 0.7]),
  );
}

function paintGarden(pen: Context2D, high: number): void {
  bands(pen, high, '#b0568f', '#c2659a', '#d178a0', '#db8ba4', '#db8ba4');
  along(9, (x, index) => box(pen, '#e2a0bb', [x + 1, -7.6 + index, 3.4, 0.6], 0.3));
  along(6, (x, index) => {
    for (const tier of [0, 1, 2])
      box(pen, '#a85a96', [x + tier * 0.6, -2.4 - tier * 0.9 - index * 0.3, 5.4 - tier * 1.2, 4], 0.7);
  });
  along(4.5, (x, index) => {
    const y = -4.7 - 1.6 * scatter(index);
    box(pen, '#c99ac0', [x + 0.9, y, 0.2, -y]);
    for (const ring of [0, 1, 2, 3])
      disc(pen, ring % 2 ? '#e9bcd0' : ['#8a5cb8', '#4f9c96'][index % 2], x + 1, y, 1.05 - ring * 0.26);
  });
  along(1.5, (x, index) => disc(pen, '#3f6f72', x, -1, 1.1 + 0.5 * scatter(index)));
  along(0.75, (x) => polygon(pen, '#4f7f80', [x, x, x + 0.22, x + 0.44, x + 0.44], [0, -1.2, -1.5, -1.2, 0]));
}

function paintLoft(pen: Context2D, high: number): void {
  bands(pen, high, '#553022');
  along(1, (x, index) => box(pen, index % 3 ? '#633a28' : '#69402b', [x, -high, 0.94, high]));
  along(9, (x) => {
    disc(pen, '#432419', x + 4.5, -6.6, 1.35);
    disc(pen, '#c99a58', x + 4.5, -6.6, 1.1);
    box(pen, '#432419', [x + 4.43, -7.8, 0.14, 2.4]);
    box(pen, '#432419', [x + 3.3, -6.67, 2.4, 0.14]);
    box(pen, '#432419', [x - 0.3, -high, 0.6, high]);
    for (const way of [-4.5, 4.5])
      polygon(pen, '#432419', [x, x + way, x + way, x], [-5.4, -9.4, -10.1, -6.1]);
    for (const [right, tall] of [
      [1.2, 1.9],
      [2.6, 1.4],
      [6.3, 1.7],
    ]) {
      box(pen, '#74503a', [x + right, -tall, 1.5, tall], [0.7, 0.7, 0.2, 0.2]);
      const neck = x + right + 0.75;
      polygon(pen, '#74503a', [neck, neck - 0.4, neck + 0.4], [0.3 - tall, -0.3 - tall, -0.3 - tall]);
    }
  });
  along(0.75, (x, index) => {
    const y = -high + 0.3 + Math.abs(Math.sin((x * Math.PI) / 9)) * 0.8;
    polygon(pen, ['#b5543f', '#c99a58', '#5f8f7c'][index % 3], [x - 0.33, x + 0.33, x], [y, y, y + 0.7]);
  });
}

function paintCave(pen: Context2D, high: number): void {
  bands(pen, high, '#1f1c4d');
  along(3, (x, index) => {
    polygon(pen, '#292662', [x - 2.2, x - 0.4, x + 0.5, x + 2.2], [0, -3 - 2.5 * scatter(index), -3.2, 0]);
    polygon(pen, '#292662', [x - 0.6, x + 1.5, x + 3.6], [-high, -4.6 - 2 * scatter(index + 9), -high]);
  });
  along(4.5, (x, index) => {
    const y = -4.6 - 1.6 * scatter(index + 3);
    for (const radius of [1.5, 1]) disc(pen, '#7f6bff1c', x + 2, y - 0.4, radius);
    for (const lean of [-0.7, 0.7, 0]) {
      const tip = y - 1.3 + Math.abs(lean) * 0.6;
      const xs = [x + 2, x + 1.75 + lean * 0.8, x + 2 + lean, x + 2.25 + lean * 0.8];
      polygon(pen, lean ? '#5748ad' : '#7562d1', xs, [y + 0.2, tip + 0.45, tip, tip + 0.45]);
    }
  });
  along(0.6, (x, index) => disc(pen, '#8f86e0', x, -3 - (high - 3) * scatter(index), 0.04));
  along(2, (x, index) => {
    polygon(pen, '#16143a', [x - 1.3, x, x + 1.3], [-high, -high + 1 + scatter(index), -high]);
    disc(pen, '#191742', x, 0.5, 1.2 + 0.6 * scatter(index));
  });
}

function paintSprings(pen: Context2D, high: number): void {
  bands(pen, high, '#2a86b4', '#2579a8', '#216c9b', '#1d5f8d', '#1a5480');
  along(4.5, (x, index) => {
    const [glass, label] = index % 2 ? ['#2d8a8f', '#66aeb0'] : ['#3d6cb0', '#7c9bd0'];
    const neck = -6.6 - scatter(index) * 1.2;
    box(pen, glass, [x + 1.65, neck, 0.7, 3]);
    box(pen, glass, [x + 1, neck + 1.5, 2, -neck], 0.9);
    box(pen, '#c9b36f', [x + 1.55, neck - 0.25, 0.9, 0.32], 0.1);
    box(pen, label, [x + 1, neck + 2.6, 2, 1.2]);
    disc(pen, glass, x + 2, neck + 3.2, 0.4);
    box(pen, label, [x + 1.3, neck + 1.9, 0.14, 0.5], 0.1);
  });
  along(1, (x, index) =>
    disc(pen, '#ffffff1f', x, -5 - (high - 5) * scatter(index), 0.1 + 0.25 * scatter(index + 40)),
  );
  along(1.5, (x) => disc(pen, '#174a73', x, -0.7, 1.1));
}

function paintLines(pen: Context2D, high: number): void {
  bands(pen, high, '#66607f');
  along(2, (x) => polygon(pen, '#6d6787', [x, x + 1, x + 3, x + 2], [0, 0, -high, -high]));
  along(4.5, (x, index) => {
    const y = -6.8 - (index % 2) * 0.7;
    box(pen, '#453e5c', [x + 2.9, y, 4.5, 0.12]);
    for (let ring = 0; ring < 7; ring++)
      disc(pen, ring % 2 ? '#5b5474' : '#3a3350', x + 2, y, 1.25 - ring * 0.18);
  });
  along(3, (x, stack) => {
    for (let level = 0; level < 1 + (stack % 3); level++) {
      const [left, y] = [x + 0.5 * scatter(stack + level), -1.15 * (level + 1)];
      box(pen, ['#85688c', '#878078', '#647f8f'][(stack + 2 * level) % 3], [left, y, 1.9, 1.1], 0.2);
      box(pen, '#544d6c', [left, y + 0.38, 1.9, 0.34]);
    }
  });
}

function paintRooftops(pen: Context2D, high: number): void {
  bands(pen, high, '#5a5fb4', '#7d6cbd', '#b07fbb', '#e293ac', '#f7b398', '#ffd58a', '#ffd58a');
  along(6, (x, index) => {
    const y = -6 - 2 * scatter(index);
    box(pen, '#f3c9d6', [x + 1, y, 3.2, 0.55], 0.3);
    disc(pen, '#f3c9d6', x + 2.2, y + 0.05, 0.48);
  });
  along(1.5, (x, index) => box(pen, '#b07aa8', [x, -3.3 - 1.2 * scatter(index), 1.3, 5], 0.15));
  along(3, (x, index) => {
    const eaves = -2.3 - 0.9 * scatter(index + 5);
    polygon(pen, '#6b4d92', [x, x, x + 1.5, x + 3.02, x + 3.02], [0, eaves, eaves - 1.1, eaves, 0]);
    for (const right of [0.6, 1.9])
      box(pen, '#8463a0', [x + right, eaves + 0.4, 0.5, 0.8], [0.25, 0.25, 0, 0]);
  });
}

/** The factory, later in the night with each gear. It is all of a course that has no named rooms. */
export function factoryIn(gear: number): RoomLook {
  return {
    belt: [PALETTE.sky, '#b5ecff', WALL.dark, WALL.trim],
    paint: (pen, high) => paintFactory(pen, high, gear),
  };
}

/** In the order of the rooms. */
export const ROOM_LOOKS: readonly RoomLook[] = [
  factoryIn(0),
  { belt: [PALETTE.mint, '#c6f7e4', '#194649', '#2f7a75'], paint: paintRiver },
  { belt: [PALETTE.icing, PALETTE.cream, '#22326f', '#4a60b0'], paint: paintAlley },
  { belt: ['#8fd98a', '#d4ffb8', '#31575c', '#5a8f8c'], paint: paintGarden },
  { belt: [PALETTE.caramel, PALETTE.lemon, '#432419', '#7d5238'], paint: paintLoft },
  { belt: [PALETTE.grape, '#cdb8ff', '#292662', '#4a4196'], paint: paintCave },
  { belt: [PALETTE.cream, '#b5ecff', '#174a73', '#2a86b4'], paint: paintSprings },
  { belt: [PALETTE.lemon, PALETTE.cream, '#3a3350', '#66607f'], paint: paintLines },
  { belt: ['#ffb199', '#ffe0c4', '#4b3078', '#8463a0'], paint: paintRooftops },
];
