import { type BatchOf, botsDiffer } from './batch';
import { type FigureGroup, figureGroup, type Member, membersOf } from './figures';
import { inSentence, type Subject } from './standings';
import { keyOf } from './tally';

// The groups of figures that more than one game has.

type Names = Partial<Record<string, string>>;
type Heading = Pick<FigureGroup, 'id' | 'title' | 'each' | 'note'> & { minor?: boolean };

const winsFor = (name: string): string => `Wins for ${inSentence(name)}`;

/** Of what was counted with `stand` under `table`. */
export const winRates = (
  heading: Heading,
  members: readonly Member[],
  { name = winsFor, table = heading.id } = {},
): FigureGroup => figureGroup({ ...heading, kind: 'share', name, from: [table, 'won'] }, members);

export const NAMED_FIRST = 'The side that is named first';

export const winsIn = (name: string): string => `Wins in ${name}`;

/** One contender's wins, as a member of `sideWins`. */
export const contenderWins = (subject: Subject & { title?: string }, contender = 0): Member => ({
  ...subject,
  key: keyOf('contenders', 'won', contender),
});

export const sideWins = (members: readonly Member[]): FigureGroup =>
  winRates({ id: 'wins', title: 'Wins by side' }, members, { table: 'sides' });

type ModeBatch = BatchOf & { mode: string; rosters: readonly unknown[]; names: [string, string] };

/** The same for a game of duels and one longer way to play, which its first contender wins as `longer`. */
export function modeWins(batch: ModeBatch | undefined, sides: readonly Subject[], longer: Member): FigureGroup {
  const first = (name: string): Member => contenderWins({ id: '0', name });
  const veteran = (at: number): Member => contenderWins({ id: 'veteran', name: 'Veteran against Random' }, at);
  if (!batch) return sideWins([first(NAMED_FIRST), veteran(0), ...sides, contenderWins(longer)]);
  if (batch.mode !== 'duel') return sideWins([contenderWins(longer)]);
  const [bots, hasRosters] = [batch.bots.map(({ name }) => name), batch.rosters.some(Boolean)];
  const isTest = !hasRosters && bots.includes('veteran') && bots.includes('random');
  return sideWins([
    ...(hasRosters || botsDiffer(batch) ? [first(batch.names[0])] : []),
    ...(isTest ? [{ ...veteran(bots.indexOf('veteran')), minor: true }] : []),
    ...sides,
  ]);
}

export const damageBy = (heading: Heading, table: string, members: readonly Member[]): FigureGroup =>
  figureGroup({ ...heading, kind: 'mean', name: (name) => `${name} damage`, from: [table, 'damage'] }, members);

/** Of what was counted with `countMech` under `table`. */
export const survivalOf = (heading: Heading, table: string, members: readonly Member[]): FigureGroup =>
  figureGroup(
    {
      note: 'Of those fielded, the share that survive.',
      ...heading,
      kind: 'share',
      name: (name) => `Survival of ${name}`,
      from: [table, 'survival'],
    },
    members,
  );

/** Shares that are kept under the group's own ID. */
export const sharesOf = (heading: Heading, name: (label: string) => string, names: Names): FigureGroup =>
  figureGroup({ ...heading, kind: 'share', name }, membersOf(names));

/** A figure that several modes have is listed once. */
const merged = (lists: Names[]): Names => Object.fromEntries(lists.flatMap((names) => Object.entries(names)));

export const perGame = (...names: Names[]): FigureGroup =>
  figureGroup(
    { id: 'perGame', title: 'In an average game', kind: 'mean', name: (name) => `${name} in a game` },
    membersOf(merged(names)).map((member) => ({ ...member, minor: member.id === 'decisions' })),
  );

const ENDING_TITLES: Names = { draw: 'Draws', wipeOut: 'Games ended by a wipe-out' };

export const endings = (...names: Names[]): FigureGroup =>
  figureGroup(
    { id: 'endings', title: 'How games end', kind: 'share', name: (name) => `Endings: ${name}` },
    membersOf(merged(names)).map((member) => ({ ...member, title: ENDING_TITLES[member.id] })),
  );

export const actionShares = (names: Names): FigureGroup =>
  sharesOf(
    { id: 'actions', title: 'Actions used', each: 'The share of each action' },
    (name) => `Use of ${name}`,
    names,
  );

const roundsTo = (last: number): Subject[] =>
  Array.from({ length: Math.max(0, last) }, (_, at) => ({ id: String(at + 1), name: `Round ${at + 1}` }));

interface Course {
  /** The causes of death. */
  causes: Names;
  /** How many rounds a game has, and the most that it can run to. */
  rounds: number;
  mostRounds?: number;
  /** What the game calls the places on its board. */
  cells: string;
  maps: readonly Subject[];
  /** The game's own shares of the `board` table. */
  more?: Names;
}

/** Of what was counted with `countCourse`. */
export function courseFigures({ causes, rounds, mostRounds = rounds, more, cells, maps }: Course): FigureGroup[] {
  const note = 'Shares of all the mechs destroyed.';
  const used = `The board used is the share of its ${cells}, walls aside, that some mech enters in one game.`;
  return [
    sharesOf(
      { id: 'deathCauses', title: 'Cause of death', each: 'The share of each cause of death', note },
      (name) => `Deaths: ${name}`,
      causes,
    ),
    figureGroup(
      {
        id: 'deathRounds',
        title: 'Round of death',
        each: 'The share of deaths in each round',
        note,
        kind: 'share',
        name: (name) => `Deaths in ${name.toLowerCase()}`,
      },
      roundsTo(mostRounds),
    ),
    winRates(
      {
        id: 'leaders',
        title: 'Wins for the leader after each round',
        each: 'Wins for the leader after each round',
        note: 'Of the games that go on with one side ahead on points.',
      },
      roundsTo(rounds - 1),
      { name: (name) => `Wins for the leader after ${name.toLowerCase()}` },
    ),
    sharesOf({ id: 'board', title: 'Use of the board', note: used }, (name) => name, {
      used: 'Board used in a game',
      ...more,
    }),
    figureGroup(
      {
        id: 'boardUsed',
        title: 'Board used, by map',
        each: 'Board used on each map',
        kind: 'share',
        minor: true,
        name: (name) => `Board used on ${name}`,
      },
      maps,
    ),
  ];
}
