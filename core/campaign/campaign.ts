export interface CampaignLevel {
  /** Under assets/levels/campaign. It holds the level's sheets. */
  readonly folder: string;
  readonly title: string;
  readonly chapter: string;
  /** One line. It names no keys, as they can be rebound. */
  readonly tip: string;
  /** The proven fewest moves. */
  readonly par: number;
}

type Row = readonly [folder: string, title: string, par: number, tip: string];

function chapter(name: string, rows: readonly Row[]): CampaignLevel[] {
  return rows.map(([folder, title, par, tip]) => ({ folder, title, chapter: name, tip, par }));
}

/** In playing order. */
export const CAMPAIGN: readonly CampaignLevel[] = [
  ...chapter('The Shop Window', [
    ['01-first-steps', 'First Steps', 13, 'Walk Doug to the door.'],
    ['02-sugar-low', 'Sugar Low', 12, 'Every step costs stamina. Take the shorter way.'],
    ['03-snack-break', 'Snack Break', 17, 'A Snickers fills your stamina right up.'],
    ['04-raising-cane', 'Raising Cane', 30, 'A candy cane gives back 8 stamina.'],
    ['05-in-a-twist', 'In a Twist', 17, 'A Twizzler drops your stamina to 7. Mind where you tread.'],
    ['06-pop-goes-the-wall', 'Pop Goes the Wall', 13, 'Pop Rocks give you one jump, even over walls.'],
  ]),
];
