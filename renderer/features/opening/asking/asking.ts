import { batch, computed, signal } from '@preact/signals';
import {
  answerLook,
  type Proposal,
  sameTopic,
  type Topic,
  withDrawing,
} from '../../../../core/asking/proposal';
import { lookIn, type SheetCells } from '../../../../core/asking/sheet-cells';
import { isFloor, isInside, type Point, samePoint } from '../../../../core/level/level';
import type { End } from '../../../../core/level/roles';
import type { CellPlace, CellRange } from '../../../../core/sheets/address';
import { holds, meet } from '../../../../core/sheets/find/ranges';
import { cellOfTile, tileOfCell } from '../../../../core/sheets/placement';
import type { Answers, DrawingPlace, Message, Role, SheetFile } from '../../../../core/sheets/reading';
import { JobWorker } from '../../../platform/jobs';
import { reportFailure } from '../../../platform/toasts';
import type { Opened, RingedOffer } from './asking-jobs';

/** Answers, and the level that they give. */
interface Step extends Proposal {
  readonly answers: Answers;
}

/** What each part of the asking screen is given. */
export interface StepProps {
  readonly asking: Asking;
  readonly proposal: Proposal;
}

const DRAWING: Topic = { about: 'drawing' };
const ENDS = ['start', 'exit'] as const;

export const isOn = (sheet: SheetCells, { file, tab }: Pick<DrawingPlace, 'file' | 'tab'>): boolean =>
  sheet.file === file && sheet.tab === tab;

/** All that the asking screen shows and does. Nothing is stored here, so backing out changes nothing. */
export class Asking {
  readonly opened = signal<Opened>({ sheets: [], drawings: [] });
  /** The ways to read the sheet that are shown as pictures, before anything is settled. */
  readonly offers = signal<readonly RingedOffer[]>([]);
  readonly showsOffers = signal(false);
  readonly step = signal<Step | undefined>(undefined);
  readonly earlier = signal<readonly Pick<Step, 'answers' | 'open'>[]>([]);
  readonly sheet = signal<SheetCells | undefined>(undefined);
  /** The cell that was last pointed out, which both the sheet and the maze keep in view. */
  readonly cursor = signal<CellPlace | undefined>(undefined);
  /** Why the last click did nothing. */
  readonly refusal = signal('');
  readonly waiting = signal(0);
  private readonly chosen = signal<Topic | undefined>(undefined);
  /** What the user chose to change, or else the first open question. */
  readonly topic = computed(() => this.chosen.value ?? this.step.value?.open[0] ?? DRAWING);
  private readonly worker = new JobWorker();
  private queue: Promise<unknown> = Promise.resolve();
  /** As they are stored, so that they outlast a save that can't be read. */
  private kept: Answers | undefined;

  constructor(
    private readonly known: Answers,
    private readonly onChange?: () => void,
  ) {}

  /** Shows these files. Answers that were given for an earlier save of them are carried over. */
  open(files: readonly SheetFile[], pointOut?: Message, tab?: string): void {
    this.inTurn(async () => {
      const before = this.step.peek();
      if (before?.drawing) this.kept = await this.worker.run('answersToKeep', before.answers);
      const { answers, ...opened } = await this.worker.run('openSheets', {
        files,
        tab,
        known: this.kept ?? this.known,
      });
      const step = await this.stepFor(answers, before?.open);
      const offers = await this.worker.run('offers', answers);
      batch(() => {
        this.offers.value = offers;
        this.showsOffers.value = offers.length > 0 && (before ? this.showsOffers.peek() : !pointOut);
        this.opened.value = opened;
        this.sheet.value = opened.sheets[0];
        this.earlier.value = [];
        this.show(step);
        if (pointOut && !before) this.pointOut(pointOut);
      });
    });
  }

  close(): void {
    this.worker.close();
  }

  /** Takes the guesses as answers, and gives all of them as they are to be stored. */
  finish(done: (answers: Answers) => unknown): void {
    this.inTurn(async () =>
      done(await this.worker.run('answersToKeep', this.step.peek()?.guessed ?? this.known)),
    );
  }

  /** Settles all that a picture shows. It is `done` unless an item's effect is still unknown. */
  take({ answers }: RingedOffer, done: (answers: Answers) => unknown): void {
    // A second press may come before the first is dealt with.
    if (this.waiting.peek() > 0) return;
    this.onChange?.();
    this.inTurn(async () => {
      const step = await this.stepFor(answers);
      if (step.open.length === 0) await done(await this.worker.run('answersToKeep', answers));
      else {
        this.advance(step);
        this.showsOffers.value = false;
      }
    });
  }

  isOpen(topic: Topic): boolean {
    return this.step.value?.open.some((one) => sameTopic(one, topic)) ?? false;
  }

  choose(topic: Topic | undefined): void {
    batch(() => {
      this.chosen.value = topic;
      this.refusal.value = '';
      const now = this.topic.peek();
      const { drawing, maze } = this.step.peek() ?? {};
      if (!drawing) return;
      this.turnTo(drawing);
      const end = (now.about === 'start' || now.about === 'exit') && maze?.[now.about];
      const look = drawing.looks.find((one) => sameTopic(now, { about: 'look', look: one.look }));
      this.cursor.value = end ? cellOfTile(drawing, end) : look?.sample;
    });
  }

  pointOut({ file, sheet: tab, marks, leftOut }: Message): void {
    this.turnTo({ file, tab });
    if (leftOut) this.choose({ about: 'look', look: leftOut.look });
    else if (marks?.[0]) this.clickCell(marks[0]);
    this.refusal.value = '';
  }

  chooseDrawing(place: Omit<DrawingPlace, 'file'>): void {
    this.change(({ answers }) => withDrawing(answers, place));
  }

  chooseHidden(hidden: boolean): void {
    this.change(({ answers, drawing }) => ({
      ...(drawing ? withDrawing(answers, drawing) : answers),
      hidden,
    }));
  }

  chooseCells(cells: CellRange): void {
    const [sheet, file] = [this.sheet.peek(), this.step.peek()?.drawing?.file];
    // Answers name a tab but no file, so these would be taken for cells of the maze's own file.
    if (file && sheet?.file !== file && sheet?.tab === undefined) {
      this.refusal.value = `The maze is in ${file}. Choose its cells there.`;
      return;
    }
    this.change(({ answers, drawing }) => {
      const isSame = sheet && drawing && isOn(sheet, drawing) && meet(cells, drawing.cells);
      const borders = isSame ? answers.borders : undefined;
      return { ...answers, tab: sheet?.tab, cells, borders, start: undefined, exit: undefined };
    });
  }

  /** Answers the topic, if it is a look or an item's name. */
  giveRole(role: Role): void {
    const topic = this.topic.peek();
    this.changeWithin((step) => {
      const { answers } = step;
      if (topic.about === 'look') return answerLook(answers, step, topic.look, role);
      if (topic.about !== 'effect' || role === 'wall' || role === 'floor') return answers;
      return { ...answers, effects: { ...answers.effects, [topic.name]: role } };
    }, topic);
  }

  clickCell(cell: CellPlace): void {
    const [sheet, drawing] = [this.sheet.peek(), this.step.peek()?.drawing];
    if (!sheet || !drawing || !isOn(sheet, drawing) || !holds(drawing.cells, cell))
      this.refusal.value = 'That is outside the maze. Drag over cells to make them the maze.';
    else if (this.placing) this.place(this.placing, tileOfCell(drawing, cell));
    else this.choose({ about: 'look', look: lookIn(sheet, cell, drawing.looks) });
    this.cursor.value = cell;
  }

  clickTile(tile: Point): void {
    const { maze, drawing } = this.step.peek() ?? {};
    if (!maze || !drawing || !isInside(maze, tile)) return;
    const end = ENDS.find((one) => maze[one] && samePoint(maze[one], tile));
    this.turnTo(drawing);
    if (this.placing) this.place(this.placing, tile);
    else if (end) this.choose({ about: end });
    else this.clickCell(cellOfTile(drawing, tile));
  }

  place(end: End, tile: Point): void {
    const maze = this.step.peek()?.maze;
    const other = end === 'start' ? 'exit' : 'start';
    const isOtherOpen = this.isOpen({ about: other });
    if (!maze || !isFloor(maze, tile)) this.refusal.value = 'That is a wall. Click on the floor.';
    else if (!isOtherOpen && maze[other] && samePoint(maze[other], tile))
      this.refusal.value = `${other === 'start' ? 'Doug' : 'The door'} is there. Click somewhere else.`;
    else
      this.changeWithin(
        ({ answers }) => ({ ...answers, [end]: { x: tile.x, y: tile.y } }),
        { about: end },
        isOtherOpen ? { about: other } : undefined,
      );
  }

  forget(): void {
    this.change(() => ({}));
    this.inTurn(async () => {
      this.offers.value = await this.worker.run('offers', {});
      this.showsOffers.value = this.offers.peek().length > 0;
    });
  }

  undo(): void {
    this.inTurn(async () => {
      const step = this.earlier.peek().at(-1);
      this.earlier.value = this.earlier.peek().slice(0, -1);
      if (step) this.show(await this.stepFor(step.answers, step.open));
    });
  }

  private get placing(): End | undefined {
    const { about } = this.topic.peek();
    return ENDS.find((end) => end === about);
  }

  private turnTo(place: Pick<DrawingPlace, 'file' | 'tab'>): void {
    this.sheet.value = this.opened.peek().sheets.find((one) => isOn(one, place)) ?? this.sheet.peek();
  }

  /** To change one thing in a guessed maze is to hold its cells and its looks as they are shown. */
  private changeWithin(edit: (step: Step) => Answers, answered: Topic, next?: Topic): void {
    this.change(
      (step) => {
        const { start, exit, effects } = step.answers;
        return edit({ ...step, answers: { ...step.guessed, start, exit, effects } });
      },
      answered,
      next,
    );
  }

  private change(edit: (step: Step) => Answers, answered = DRAWING, next?: Topic): void {
    this.onChange?.();
    this.inTurn(async () => {
      const before = this.step.peek();
      if (!before) return;
      const unanswered = before.open.filter((topic) => !sameTopic(topic, answered));
      this.advance(await this.stepFor(edit(before), unanswered), next);
    });
  }

  /** The reader stops asking about a look once answers hold it as shown, but it stays open until the user has answered it. */
  private async stepFor(answers: Answers, unanswered: readonly Topic[] = []): Promise<Step> {
    const proposal = await this.worker.run('propose', answers);
    const looks = answers.roles?.length ? (proposal.drawing?.looks ?? []) : [];
    const held = unanswered.filter((topic) =>
      looks.some(({ look }) => sameTopic(topic, { about: 'look', look })),
    );
    const asked = proposal.open.filter((topic) => !held.some((one) => sameTopic(one, topic)));
    return { ...proposal, answers, open: [...held, ...asked] };
  }

  private advance(step: Step, next?: Topic): void {
    const { answers = {}, open = [] } = this.step.peek() ?? {};
    this.earlier.value = [...this.earlier.peek(), { answers, open }];
    this.show(step, next);
  }

  private show(step: Step, next?: Topic): void {
    batch(() => {
      this.step.value = step;
      this.choose(next);
    });
  }

  /** Each change builds on the last, however quickly they come. */
  private inTurn(work: () => Promise<unknown>): void {
    this.waiting.value++;
    this.queue = this.queue.then(async () => {
      await reportFailure(work);
      this.waiting.value--;
    });
  }
}
