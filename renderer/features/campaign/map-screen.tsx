import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import shop from '../../../assets/cards/shop.svg';
import { CAMPAIGN, CAMPAIGN_STAGES, CHAPTERS } from '../../../core/campaign/campaign';
import { MAP_SIZE, pathTo, ROOM_HEIGHT, ROOMS, STOPS, stopTowards } from '../../../core/campaign/map';
import { mazeAfter, type PackProgress } from '../../../core/packs/progress';
import type { Direction } from '../../../core/rules/maze/moves';
import { DOUG_PICTURES } from '../../kit/art/pictures';
import { TitleBar } from '../../kit/controls/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { useIsShown } from '../../platform/navigation';
import { players } from '../../platform/players';
import { reportFailure } from '../../platform/toasts';
import { StarsAndPar, StarTotal } from '../packs/level-card';
import { packProgress } from '../packs/pack-progress';
import { playFromPack } from '../packs/playable';
import { boardsVersion } from '../scores/board-changes';
import { CAMPAIGN_PACK, lastOpened } from './campaign-pack';
import { LevelPoster } from './level-poster';
import './map.css';

declare module 'preact' {
  interface DOMAttributes<Target extends EventTarget> {
    /** From `moveFocus`. */
    onsteer?: (event: CustomEvent<Direction>) => void;
  }
}

const placeAt = (x: number, y: number): CSSProperties => ({ '--x': x, '--y': y });
const LAST_OF_MAIN_WAY = CAMPAIGN.findLastIndex(({ chapter }) => !chapter.optional);

/** Doug stays at the level that was left, but goes on from a first win, as Next does. */
function stopAfterPlay(played: number, before: PackProgress, now: PackProgress): number {
  const stars = before.mazes.map((maze) => maze.stars);
  const isFirstWin = stars[played] === 0 && now.mazes[played].stars > 0;
  return (isFirstWin && mazeAfter(CAMPAIGN_STAGES, played, stars)) || played;
}

/** The campaign, as Kathi's shop with its front taken off. Doug stands on the stop that had the focus last. */
export function MapScreen(_props: object): JSX.Element {
  const player = players.value.current;
  const isShown = useIsShown();
  const progress = useLoaded(
    () => packProgress(CAMPAIGN_STAGES, player),
    [player, boardsVersion.value, isShown],
  );
  const [chosen, choose] = useState(0);
  const [pointedAt, pointAt] = useState<number>();
  const shown = pointedAt ?? chosen;
  const buttons = useRef<(HTMLElement | null)[]>([]);
  // The stars when Doug was last placed.
  const [before, setBefore] = useState<PackProgress>();
  useLayoutEffect(() => {
    if (!progress || !isShown) return;
    // One who sets off before the stars are counted is not called back.
    const stop = before
      ? stopAfterPlay(lastOpened.peek() ?? chosen, before, progress)
      : chosen || (progress.next ?? LAST_OF_MAIN_WAY);
    setBefore(progress);
    lastOpened.value = undefined;
    pointAt(undefined);
    choose(stop);
    if (stop !== chosen) buttons.current[stop]?.focus();
  }, [progress]);

  const starsAt = (index: number): number => progress?.mazes[index].stars ?? 0;
  const rooms = CHAPTERS.map((chapter) => {
    const stops = [...CAMPAIGN.keys()].filter((index) => CAMPAIGN[index].chapter === chapter);
    const isLit = stops.some((index) => index === chosen || index === shown || starsAt(index) > 0);
    return { ...chapter, ...ROOMS[chapter.id], stops, light: isLit ? '' : 'is-dark' };
  });
  const walked = STOPS.filter(({ from }, index) => starsAt(from === index - 1 ? from : index) > 0);
  const stopButton = (index: number): JSX.Element => (
    <button
      key={index}
      ref={(button) => {
        buttons.current[index] = button;
      }}
      type="button"
      class="map-stop"
      style={placeAt(STOPS[index].x, STOPS[index].y)}
      tabIndex={index === chosen ? 0 : -1}
      aria-current={index === chosen ? 'location' : undefined}
      data-autofocus={index === chosen || undefined}
      data-stars={starsAt(index)}
      data-begun={progress?.mazes[index].unfinished || undefined}
      onFocus={() => [choose(index), pointAt(undefined)]}
      onPointerMove={() => pointAt(index)}
      onPointerLeave={() => pointAt(undefined)}
      onClick={() => void reportFailure(() => playFromPack(CAMPAIGN_PACK, index))}
      onsteer={(event) => {
        const next = stopTowards(index, event.detail);
        if (next === undefined) return;
        event.preventDefault();
        buttons.current[next]?.focus();
      }}
    >
      <b aria-hidden="true">{index + 1}</b>
      <span class="visually-hidden">{`${index + 1}. ${CAMPAIGN[index].title}`}</span>
      <StarsAndPar par={CAMPAIGN_STAGES[index].par} progress={progress?.mazes[index]} />
    </button>
  );
  return (
    <>
      <TitleBar title="Campaign">{progress && <StarTotal {...progress} />}</TitleBar>
      <div class="map-sky">
        <div class="map">
          <svg viewBox={`0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}`} aria-hidden="true">
            <image href={shop} {...MAP_SIZE} />
            <text x="600" y="45">
              Kathi’s Kandy Shop
            </text>
            {rooms.map(({ id, x, y, width, light }) => (
              <rect key={id} class={light} x={x} y={y} width={width} height={ROOM_HEIGHT} />
            ))}
            <path class="path-edge" d={STOPS.map(pathTo).join('')} />
            <path class="path-face" d={STOPS.map(pathTo).join('')} />
            <path class="path-walked" d={walked.map(pathTo).join('')} />
          </svg>
          {rooms.map(({ id, name, x, y, width, stops, light }) => (
            <section key={id} class={light}>
              <h2 style={placeAt(x + width / 2, y + 4)}>{name}</h2>
              {stops.map(stopButton)}
            </section>
          ))}
          {(before || chosen > 0) && (
            <img
              class="map-doug"
              src={DOUG_PICTURES[starsAt(chosen) === 3 ? 'cheer' : STOPS[chosen].heading]}
              alt=""
              style={placeAt(STOPS[chosen].x, STOPS[chosen].y)}
            />
          )}
          <LevelPoster index={shown} progress={progress?.mazes[shown]} />
        </div>
      </div>
    </>
  );
}
