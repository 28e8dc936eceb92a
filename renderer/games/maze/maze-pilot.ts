import { isInside, type Level, type Point, samePoint } from '../../../core/level/level';
import type { Action } from '../../../core/preferences/actions';
import { STEP_MS } from '../../../core/rules/game';
import type { MazeEvent, MazeState } from '../../../core/rules/maze/maze';
import { DIRECTIONS, type Direction, neighbour, STEP_INPUTS } from '../../../core/rules/maze/moves';
import { announce } from '../../kit/controls/announcer';
import type { Press } from '../../kit/input/controls';
import { playSound } from '../../kit/sound/sound';
import { toast } from '../../platform/toasts';
import type { Match } from '../../play/match';
import type { Pilot } from '../../play/play-screen';
import { KeyRepeat } from './key-repeat';
import { Pointing } from './planning/pointing';
import type { MazeView } from './view/maze-view';
import { type ItemNames, narrateAim, narrateMove, narrateSurroundings } from './view/narration';
import { BUMP } from './view/sounds';

export type MazeMatch = Match<Level, MazeState, MazeEvent>;

type Repeating = Direction | 'undo' | 'redo';

function repeats(press: Press): press is Repeating {
  return press === 'undo' || press === 'redo' || (DIRECTIONS as readonly Press[]).includes(press);
}

/** Walking, the planning cursor, undo and zoom, from keys or a gamepad. */
export class MazePilot implements Pilot {
  readonly pointing = new Pointing(
    () => this.state,
    (inputs) => this.tell(this.match.sendTurn(inputs)),
  );
  names: ItemNames = new Map();
  private readonly keys = new KeyRepeat<Repeating>(STEP_MS, (key, repeated) => this.act(key, repeated));

  constructor(
    private readonly match: MazeMatch,
    private readonly view: MazeView,
    readonly hint: () => void,
  ) {}

  press(press: Press): boolean {
    const { cursor } = this;
    if (cursor && (press === 'cancel' || press === 'undo')) this.pointing.cancel();
    else if (cursor && this.pointing.aim.peek() && (press === 'portal' || press === 'confirm'))
      this.confirm(cursor);
    else if (repeats(press)) this.keys.press(press);
    else if (press === 'plan' && cursor && !this.pointing.jumping.peek()) this.confirm(cursor);
    else if (press === 'plan' || press === 'portal') this.openCursor(press === 'portal');
    else return this.pressAnyTime(press);
    return true;
  }

  release(press: Press): void {
    if (repeats(press)) this.keys.release(press);
  }

  pressAfterEnd(action: Action): boolean {
    if (this.state.status !== 'lost') return false;
    if (action !== 'undo') return this.pressAnyTime(action);
    this.undo();
    return true;
  }

  /** Lets go of every key and of the aim. */
  stop(): void {
    this.keys.stop();
    this.pointing.cancel();
  }

  undo(moves?: number): void {
    if (!this.match.session.canUndo) return;
    this.match.undo(moves);
    announce(`Undone. ${narrateMove(this.state, [], this.names)}`);
  }

  redo(): void {
    if (this.match.session.canRedo) this.tell(this.match.redo());
  }

  zoom(way: 'in' | 'out'): void {
    this.view.camera.zoom(way);
    this.match.painter.request();
  }

  private get state(): MazeState {
    return this.match.session.state;
  }

  /** Where the direction keys point, or null while they move Doug. */
  private get cursor(): Point | null {
    const aim = this.pointing.aim.peek();
    return aim?.by === 'keys' || this.pointing.jumping.peek() ? (aim?.at ?? this.state) : null;
  }

  private pressAnyTime(press: Press): boolean {
    if (press === 'hint') this.hint();
    else if (press === 'describe') toast(narrateSurroundings(this.state, this.names));
    else if (press === 'zoomIn' || press === 'zoomOut') this.zoom(press === 'zoomIn' ? 'in' : 'out');
    else return false;
    return true;
  }

  private act(key: Repeating, repeated: boolean): void {
    const { cursor } = this;
    // A held key stops at the start: only a fresh press takes back a restart.
    if (key === 'undo' && repeated && this.state.moves === 0) return;
    if (key === 'undo') this.undo();
    else if (key === 'redo') this.redo();
    else if (cursor) this.moveCursor(neighbour(cursor, key));
    else if (!repeated || this.changesAnything(key)) this.tell(this.match.send(STEP_INPUTS[key]));
  }

  /** Leaning on a wall bumps once, not ten times a second. */
  private changesAnything(direction: Direction): boolean {
    return !this.match.session.game.step(this.state, STEP_INPUTS[direction]).skipped;
  }

  private tell(events: readonly MazeEvent[]): void {
    announce(narrateMove(this.state, events, this.names));
    if (this.state.status !== 'playing') this.keys.stop();
  }

  /** With no portal in hand, asking to jump plans a walk. */
  private openCursor(jumping: boolean): void {
    const { x, y } = this.cursor ?? this.state;
    this.pointing.setJumping(jumping);
    this.moveCursor({ x, y });
  }

  private moveCursor(to: Point): void {
    const { state, pointing } = this;
    const jumping = pointing.jumping.peek();
    const inRange = (to.x - state.x) ** 2 + (to.y - state.y) ** 2 <= state.level.settings.range ** 2;
    if (!isInside(state.level, to) || (jumping && !inRange)) return;
    this.view.camera.recentre();
    pointing.pointAt(to, 'keys');
    const aim = pointing.aim.peek();
    if (aim) announce(narrateAim(state, aim, jumping, this.names));
  }

  private confirm(cursor: Point): void {
    if (samePoint(cursor, this.state)) this.pointing.cancel();
    else if (!this.pointing.go()) playSound(BUMP);
  }
}
