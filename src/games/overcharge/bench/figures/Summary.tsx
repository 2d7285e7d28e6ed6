import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { type Profile, profileOf } from '../../../../engine/overcharge/squad/profile';
import { Changed, useEarlierRoster } from '../../../../ui/bench/Changes';
import { Card } from '../../../../ui/kit/Card';
import { NumberTable } from '../../../../ui/kit/NumberTable';
import { Stats } from '../../../../ui/kit/Stats';
import { SKILL_NAMES } from '../../words/labels';
import { bench } from '../benchStore';
import { bestByDistance, DISTANCES, targetText, useTarget } from './figures';
import styles from './figures.module.css';

const STATS = { size: 'Size', hp: 'HP', speed: 'Speed', heatCap: 'Heat Cap', sensors: 'Sensors', ...SKILL_NAMES };

const ROWS = [
  { figure: 'perAp', label: 'Damage per AP', times: 1, digits: 1 },
  { figure: 'trauma', label: 'Trauma, %', times: 100, digits: 0 },
] as const;

/** The build on the bench before the last edit, unless that added or removed one. */
function useBefore(pack: Pack): Profile | null {
  const { open } = bench.useBench();
  const earlier = useEarlierRoster(bench)?.builds;
  const build = open && earlier?.length === open.roster.builds.length && earlier[open.place];
  return build ? profileOf(pack, build) : null;
}

/** A few figures of the build, each with what the last edit did to it. */
export function Summary({ pack, profile }: { pack: Pack; profile: Profile }): ReactNode {
  const target = useTarget();
  const before = useBefore(pack) ?? profile;
  return (
    <>
      <Card
        quiet
        title="Stats"
        note="With all that systems and the directive add. Green and red show what the last edit did."
      >
        <Stats
          className={styles.stats}
          items={(Object.keys(STATS) as (keyof typeof STATS)[]).map((stat) => [
            STATS[stat],
            <Changed key={stat} now={profile.spec[stat]} before={before.spec[stat]} none="0" />,
          ])}
        />
      </Card>
      <Card quiet title="Best weapon" note={`One attack on a ${targetText(target)}. Choose the target under Odds.`}>
        <NumberTable className={styles.best} columns={['Hexes away', ...DISTANCES]}>
          {ROWS.map(({ figure, label, times, digits }) => {
            const earlier = bestByDistance(pack, before, target, figure);
            return (
              <tr key={figure}>
                <th scope="row">{label}</th>
                {bestByDistance(pack, profile, target, figure).map((best, column) => (
                  <td key={column}>
                    <Changed now={best * times} before={(earlier[column] ?? 0) * times} digits={digits} none="0" />
                  </td>
                ))}
              </tr>
            );
          })}
        </NumberTable>
      </Card>
    </>
  );
}
