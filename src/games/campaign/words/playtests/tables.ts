import { sum } from '../../../../engine/core/sum';
import { grouped, howMany, mean, median, shareOf } from '../../../../sim/arithmetic';
import {
  GAMES,
  mostPlayedFirst,
  type ReportColumn,
  type ReportTable,
  SHARE,
  WIN_RATE,
} from '../../../../sim/tables/table';
import { isWon, knackOf, type Played, wrecksIn } from '../figures/missions';

/** All that the report keeps of a mission. `minutes` count its battles too, and `ending` is the campaign's, if it came next. */
export interface MissionSummary extends Omit<Played, 'state' | 'ms'> {
  minutes: number;
  ending: string | null;
}

/** A table with a row for each name among some things of the missions. A row's `games` are the missions that it draws on. */
interface Tabling<T> extends Pick<ReportTable, 'id' | 'title' | 'lead'> {
  noun: string;
  of: (mission: MissionSummary) => readonly T[];
  nameOf: (thing: T) => string;
  figures: [ReportColumn, (things: T[]) => number | null][];
  /** Its rows stay in the order in which the story meets them. */
  inOrder?: boolean;
}

function tableOf<T>(missions: readonly MissionSummary[], tabling: Tabling<T>): ReportTable {
  const { id, title, lead, noun, of, nameOf, figures, inOrder } = tabling;
  const all = missions
    .toSorted((a, b) => a.index - b.index)
    .flatMap((mission) => of(mission).map((thing) => ({ mission, thing })));
  const rows = [...grouped(all, ({ thing }) => nameOf(thing))].map(([name, same]) => ({
    name,
    games: new Set(same.map(({ mission }) => mission)).size,
    ...Object.fromEntries(figures.map(([{ key }, figure]) => [key, figure(same.map(({ thing }) => thing))])),
  }));
  return {
    id,
    title,
    lead: rows.length > 0 ? lead : 'No finished mission had any.',
    columns: [
      { key: 'name', label: noun },
      { ...GAMES, label: noun === 'Mission' ? 'Played' : 'Missions' },
      ...figures.map(([column]) => column),
    ],
    rows: inOrder ? rows : rows.sort(mostPlayedFirst),
  };
}

const count = (key: string, label: string): ReportColumn => ({ key, label });
const decimal = (key: string, label: string): ReportColumn => ({ key, label, unit: 'decimal' });
const share = <T>(things: readonly T[], test: (thing: T) => boolean): number | null =>
  shareOf(howMany(things, test), things.length);

export const storyTables = (missions: readonly MissionSummary[]): ReportTable[] => [
  tableOf(missions, {
    id: 'missions',
    title: 'Missions',
    lead: 'Minutes are the median, with battles. Rolls and harm are the mean.',
    noun: 'Mission',
    of: (mission) => [mission],
    nameOf: ({ title }) => title,
    inOrder: true,
    figures: [
      [
        decimal('minutes', 'Minutes'),
        (all) => median(all.map(({ minutes }) => minutes).filter((minutes) => minutes > 0)),
      ],
      [decimal('rolls', 'Rolls'), (all) => mean(all.map(({ rolls }) => rolls.length))],
      [decimal('harm', 'Harm'), (all) => mean(all.map(({ harms }) => sum(harms.map(({ amount }) => amount))))],
      [
        count('deaths', 'Deaths'),
        (all) =>
          howMany(
            all.flatMap(({ falls }) => falls),
            ({ dead }) => dead,
          ),
      ],
      [WIN_RATE, (all) => share(all, isWon)],
    ],
  }),
  tableOf(missions, {
    id: 'battles',
    title: 'Battles',
    lead: 'Those that the table decided. Rounds and mechs lost are the mean.',
    noun: 'Battle',
    of: ({ battles }) => battles.filter(({ outcome }) => outcome),
    nameOf: ({ title }) => title,
    inOrder: true,
    figures: [
      [count('withdrew', 'Withdrawals'), (all) => howMany(all, ({ outcome }) => outcome?.result === 'withdrew')],
      [decimal('rounds', 'Rounds'), (all) => mean(all.map(({ outcome }) => outcome?.rounds ?? 0))],
      [decimal('mechsLost', 'Mechs lost'), (all) => mean(all.map((battle) => wrecksIn(battle)))],
      [WIN_RATE, (all) => share(all, ({ won }) => won === true)],
    ],
  }),
  tableOf(missions, {
    id: 'endings',
    title: 'Endings',
    lead: 'How the campaigns that were played out ended.',
    noun: 'Ending',
    of: ({ ending }) => (ending === null ? [] : [ending]),
    nameOf: (title) => title,
    figures: [
      [
        SHARE,
        (all) =>
          shareOf(
            all.length,
            howMany(missions, ({ ending }) => ending !== null),
          ),
      ],
    ],
  }),
  tableOf(missions, {
    id: 'triggers',
    title: 'Rolls by trigger or mech skill',
    lead: 'What the pilots leaned on, in checks and challenges.',
    noun: 'Trigger or skill',
    of: ({ rolls }) => rolls,
    nameOf: (roll) => knackOf(roll) ?? 'None',
    figures: [
      [count('rolls', 'Rolls'), (all) => all.length],
      [count('pushes', 'Pushes'), (all) => howMany(all, ({ pushed }) => pushed)],
      [{ ...SHARE, key: 'successRate', label: 'Succeeded' }, (all) => share(all, ({ success }) => success)],
    ],
  }),
  tableOf<Played['reserves'][number]>(missions, {
    id: 'reserves',
    title: 'Reserves',
    lead: 'One that lasts a whole mission, such as Jump Jets, is never spent.',
    noun: 'Reserve',
    of: ({ reserves }) => reserves,
    nameOf: ({ name }) => name,
    figures: Object.entries({ gained: 'Gained', spent: 'Spent', lost: 'Lost', expired: 'Held to the end' }).map(
      ([key, label]) => [count(key, label), (all) => howMany(all, ({ how }) => how === key)],
    ),
  }),
  tableOf<Played['downtime'][number]>(missions, {
    id: 'downtime',
    title: 'Downtime actions',
    lead: 'How often each had its three outcomes.',
    noun: 'Action',
    of: ({ downtime }) => downtime,
    nameOf: ({ name }) => name,
    figures: Object.entries({ low: 'Low', middle: 'Middle', high: 'High' }).map(([key, label]) => [
      count(key, label),
      (all) => howMany(all, ({ band }) => band === key),
    ]),
  }),
  tableOf(missions, {
    id: 'choices',
    title: 'Choices',
    lead: 'The approaches that were taken, by scene.',
    noun: 'Approach',
    of: ({ choices }) => choices,
    nameOf: ({ scene, label }) => `${scene}: ${label}`,
    inOrder: true,
    figures: [[count('taken', 'Times taken'), (all) => all.length]],
  }),
];
