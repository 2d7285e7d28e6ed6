import { addToPile, emptyPile } from '../../../../src/sim/report/pile';
import { reportOn } from '../../../../src/sim/report/report';
import { summarize } from '../../../../src/sim/report/summary';
import { sample } from '../../../saves/samples';
import { readSoundPack } from '../../../../src/games/ironsprue/files/read';
import type { Save } from '../../../../src/saves/save';
import { ironsprueReporter } from '../../../../src/games/ironsprue/words/playtests/reporter';

/** Frozen, so that balancing the standard pack changes no figure here. */
export const testPack = readSoundPack(sample('rules')).value;
testPack.numbers.game.rounds = 4;

export const PERSON = { kind: 'person' } as const;
export const BOT = { kind: 'bot', bot: 'brawler' } as const;

interface Sketch {
  winner?: 0 | 1 | null;
  reason?: string;
  minutes?: number;
  /** The score after each round. */
  scores?: [number, number][];
  teams?: number[][];
  wrecks?: number[];
  actions?: string[];
}

/** Only the events that the report reads, so that every figure can be worked by hand. With no winner it is unfinished. */
export function game({ winner, reason = 'score', minutes = 0, scores = [[0, 0]], ...sketch }: Sketch) {
  const {
    teams = [
      [0, 1, 2],
      [0, 1, 3],
    ],
    wrecks = [],
    actions = [],
  } = sketch;
  const players = ['Ember', 'Cobalt'].map((name) => ({ name, roster: testPack.kits }));
  const mechs = teams.flatMap((team, side) =>
    team.map((rosterPlace) => ({ side, rosterPlace, spec: { pilot: { name: `Pilot ${rosterPlace}` } } })),
  );
  const events = [
    { type: 'teamsRevealed', map: testPack.maps[0]!.id, players, mechs },
    { type: 'mechPlaced', mech: 0 },
    ...scores.flatMap((score, round) => [
      { type: 'roundBegan', round: round + 1 },
      { type: 'zonesScored', score },
    ]),
    ...actions.map((action) => ({ type: 'actionTaken', action })),
    ...wrecks.map((mech) => ({ type: 'mechDestroyed', mech })),
    ...(winner === undefined ? [] : [{ type: 'gameEnded', result: { winner, reason, score: scores.at(-1) } }]),
  ];
  return events.map((event, at) => ({ events: [event], thinkingMs: at === 0 ? minutes * 60_000 : 0 })) as any[];
}

export const match = (id: string, record: any[], more: Partial<Save> = {}): any => ({
  id,
  parent: null,
  begunAt: '2030-01-01T00:00:00Z',
  seats: [PERSON, PERSON],
  notes: [],
  reviews: [],
  pack: testPack,
  record,
  ...more,
});

/** The files are called 0.json, 1.json and so on. */
export function reportOf(saves: any[], branches = false) {
  const pile = emptyPile();
  saves.forEach((save, place) => addToPile(pile, summarize(ironsprueReporter, save, `${place}.json`)));
  return reportOn([ironsprueReporter], pile, branches);
}
