import type { EventOf, GameEvent } from '../../engine/model/events';
import type { Action, GameResult, Side } from '../../engine/model/terms';
import type { Build } from '../../engine/pack/build';
import type { Pack } from '../../engine/pack/pack';
import type { AIM_TEXTS } from '../aims';

export interface Verdict {
  game: number;
  side: Side;
  ratings: Partial<Record<keyof typeof AIM_TEXTS, number>>;
  decidingPart: string;
  changedAt?: string;
}

/** What the report reads of a save. */
export interface Played {
  id: string;
  parent: string | null;
  begunAt: string;
  seats: readonly ({ kind: 'person' } | { kind: 'bot'; bot: string })[];
  notes: readonly { at: number; text: string }[];
  reviews: readonly Verdict[];
  pack: Pack;
  record: readonly { events: readonly GameEvent[]; thinkingMs?: number }[];
}

export interface Fielded {
  side: Side;
  kit: string;
  pilot: string;
  destroyed: boolean;
}

export interface GameSummary {
  /** Its place in the match, from 0. */
  index: number;
  map: string;
  /** Null until it ends. */
  result: GameResult | null;
  thinkingMs: number;
  rounds: number;
  mechs: Fielded[];
  firstPlacer: Side | null;
  firstLoss: Side | null;
  /** The first side's lead in points at the end of each round. */
  leads: number[];
  actions: Partial<Record<Action, number>>;
}

/** `game` counts from 1, `round` is 0 before the first, and `event` is how many events of the save had happened. */
export interface PinnedNote {
  file: string;
  game: number;
  round: number;
  event: number;
  players: string;
  text: string;
}

export type Company = 'people' | 'mixed' | 'bots';

/** All that is kept of one save: a few kilobytes, whatever its size. */
export interface Summary {
  file: string;
  id: string;
  branch: boolean;
  /** It began from a situation set up in the sandbox. */
  staged: boolean;
  begunAt: string;
  decisions: number;
  company: Company;
  games: GameSummary[];
  notes: PinnedNote[];
  reviews: Verdict[];
}

const KIT_SLOTS = ['chassis', 'head', 'rightArm', 'leftArm', 'legs', 'back', 'rightHand', 'leftHand'] as const;

/** A kit is known by its parts and equipment, whatever its name, paint, pilot and loads. */
function kitOf(pack: Pack, build: Build | undefined): string | undefined {
  return pack.kits.find((kit) => KIT_SLOTS.every((slot) => kit[slot] === build?.[slot]))?.name;
}

function fielded(pack: Pack, { mechs, players }: EventOf<'teamsRevealed'>): Fielded[] {
  return mechs.map(({ side, rosterPlace, spec }) => ({
    side,
    kit: kitOf(pack, players[side].roster[rosterPlace]) ?? `Custom ${spec.parts.core.name}`,
    pilot: spec.pilot.name,
    destroyed: false,
  }));
}

const blankGame = (index: number): GameSummary => ({
  index,
  map: '',
  result: null,
  thinkingMs: 0,
  rounds: 0,
  mechs: [],
  firstPlacer: null,
  firstLoss: null,
  leads: [],
  actions: {},
});

function count(game: GameSummary, event: GameEvent, pack: Pack): void {
  if (event.type === 'teamsRevealed') {
    game.map = pack.maps.find(({ id }) => id === event.map)?.name ?? event.map;
    game.mechs = fielded(pack, event);
  } else if (event.type === 'mechDestroyed') {
    const mech = game.mechs[event.mech];
    if (mech) mech.destroyed = true;
    game.firstLoss ??= mech?.side ?? null;
  } else if (event.type === 'mechPlaced') game.firstPlacer ??= game.mechs[event.mech]?.side ?? null;
  else if (event.type === 'roundBegan') game.rounds = event.round;
  else if (event.type === 'zonesScored') game.leads.push(event.score[0] - event.score[1]);
  else if (event.type === 'actionTaken') game.actions[event.action] = (game.actions[event.action] ?? 0) + 1;
  else if (event.type === 'gameEnded') game.result = event.result;
}

function companyOf({ seats }: Played): Company {
  if (seats.every(({ kind }) => kind === 'person')) return 'people';
  return seats.every(({ kind }) => kind === 'bot') ? 'bots' : 'mixed';
}

/** One pass over a save's events. `file` is what to call it. */
export function summarize(save: Played, file: string): Summary {
  let game = blankGame(0);
  let players = '';
  let games = [game];
  /** Where the match stood after each number of events. */
  const places = [{ game: 1, round: 0 }];
  for (const { events, thinkingMs = 0 } of save.record) {
    if (game.result) games.push((game = blankGame(game.index + 1)));
    game.thinkingMs += thinkingMs;
    for (const event of events) {
      if (event.type === 'matchBegan') players = event.players.map(({ name }) => name).join(' against ');
      // The games that ended before a branch began are its parent's.
      if (event.type === 'reseeded') games = game.result === null ? [game] : [];
      count(game, event, save.pack);
      places.push({ game: game.index + 1, round: game.rounds });
    }
  }
  const notes = save.notes.map(({ at, text }) => {
    const event = Math.min(at, places.length - 1);
    return { file, game: 1, round: 0, ...places[event], event, players, text };
  });
  return {
    file,
    id: save.id,
    branch: save.parent !== null,
    staged: save.record.some(({ events }) => events.some(({ type }) => type === 'situationStaged')),
    begunAt: save.begunAt,
    decisions: save.record.length,
    company: companyOf(save),
    games: games.filter(({ index, mechs }) => index === 0 || mechs.length > 0),
    notes,
    reviews: [...save.reviews],
  };
}
