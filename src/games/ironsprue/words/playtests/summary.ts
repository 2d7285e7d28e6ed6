import type { EventOf, GameEvent } from '../../../../engine/ironsprue/model/events';
import type { Action, GameResult } from '../../../../engine/ironsprue/model/terms';
import { opponent, type Side } from '../../../../engine/core/sides';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { namesById } from '../../../../saves/namesakes';
import { buildNames } from '../names';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import type { Save } from '../../../../saves/save';
import type { PlayedGame, PlayedMatch } from '../../../../sim/report/reporter';

interface Fielded {
  side: Side;
  kit: string;
  pilot: string;
  destroyed: boolean;
}

export interface GameSummary extends PlayedGame {
  map: string;
  /** The title of a scenario or a battle. Other games have none. */
  battle?: string;
  result: Pick<GameResult, 'winner' | 'reason' | 'score'> | null;
  thinkingMs: number;
  rounds: number;
  mechs: Fielded[];
  firstPlacer: Side | null;
  firstLoss: Side | null;
  /** The first side's lead in points at the end of each round. */
  leads: number[];
  actions: Partial<Record<Action, number>>;
}

const KIT_SLOTS = ['chassis', 'head', 'rightArm', 'leftArm', 'legs', 'back', 'rightHand', 'leftHand'] as const;

/** A kit is known by its parts and equipment, whatever its name, paint, pilot and loads. */
function kitOf(pack: Pack, build: Build | undefined): string | undefined {
  const place = pack.kits.findIndex((kit) => KIT_SLOTS.every((slot) => kit[slot] === build?.[slot]));
  return buildNames(pack, pack.kits)[place];
}

function fielded(pack: Pack, { mechs, players }: EventOf<'teamsRevealed'>): Fielded[] {
  const [chassis, pilots] = [namesById(pack.chassis), namesById(pack.pilots)];
  return mechs.map(({ side, rosterPlace, spec }) => ({
    side,
    kit:
      kitOf(pack, players[side].roster[rosterPlace]) ??
      `Custom ${chassis.get(spec.parts.core.id) ?? spec.parts.core.name}`,
    pilot: pilots.get(spec.pilot.id) ?? spec.pilot.name,
    destroyed: false,
  }));
}

const blankGame = (index: number): GameSummary => ({
  index,
  map: '',
  result: null,
  decisions: 0,
  thinkingMs: 0,
  rounds: 0,
  mechs: [],
  firstPlacer: null,
  firstLoss: null,
  leads: [],
  actions: {},
});

const mapName = (pack: Pack, id = ''): string => namesById(pack.maps).get(id) ?? id;

function count(game: GameSummary, event: GameEvent, pack: Pack): void {
  if (event.type === 'teamsRevealed') {
    game.map = mapName(pack, event.map);
    game.mechs = fielded(pack, event);
  } else if (event.type === 'mechDestroyed') {
    const mech = game.mechs[event.mech];
    if (mech) mech.destroyed = true;
    game.firstLoss ??= mech?.side ?? null;
  } else if (event.type === 'mechPlaced') game.firstPlacer ??= game.mechs[event.mech]?.side ?? null;
  else if (event.type === 'battleBegan') game.battle = event.setup.title ?? 'A battle';
  else if (event.type === 'roundBegan') game.rounds = event.round;
  else if (event.type === 'zonesScored') game.leads.push(event.score[0] - event.score[1]);
  else if (event.type === 'actionTaken') game.actions[event.action] = (game.actions[event.action] ?? 0) + 1;
  else if (event.type === 'gameEnded') game.result = event.result;
}

/** One pass over a save's events. */
export function playedMatch(save: Save<Ironsprue>): PlayedMatch<GameSummary> {
  let game = blankGame(0);
  let players = '';
  let maps: readonly string[] = [];
  let games = [game];
  const moments = [{ game: 1, round: 0, decision: 0 }];
  for (const [decision, { events, thinkingMs = 0 }] of save.record.entries()) {
    if (game.result) games.push((game = blankGame(game.index + 1)));
    game.thinkingMs += thinkingMs;
    game.decisions = decision + 1;
    for (const event of events) {
      if (event.type === 'matchBegan')
        [players, maps] = [event.players.map(({ name }) => name).join(' against '), event.maps];
      // A match conceded between games has no further game to lose, but one conceded at the first picks loses that one.
      if (event.type === 'conceded' && game.mechs.length === 0 && (event.scope === 'game' || game.index === 0)) {
        game.map = mapName(save.pack, maps[game.index]);
        game.result = { winner: opponent(event.side), reason: 'conceded', score: [0, 0] };
      }
      // The games that ended before a branch began are its parent's.
      if (event.type === 'reseeded') games = game.result === null ? [game] : [];
      count(game, event, save.pack);
      moments.push({ game: game.index + 1, round: game.rounds, decision });
    }
  }
  return {
    staged: save.record.some(({ events }) => events.some(({ type }) => type === 'situationStaged')),
    games: games.filter(({ index, mechs, result }) => index === 0 || mechs.length > 0 || result !== null),
    moments,
    players,
  };
}
